import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { tone, wav } from "../support/sounds.ts";
import { colourAt, openExport, openLosingRound, openStressReel, pixels, saved } from "./animating.ts";
import { withServer } from "./files.ts";
import { expect, StudioPage, test } from "./studio.ts";

test.use({ viewport: { width: 1280, height: 720 } });

async function type(page, name, text) {
  await page.getByRole("textbox", { name }).fill(text);
  await page.keyboard.press("Enter");
}

/** Starts a track of x, with a key at each end and one in the middle. */
async function keysOnLastReel(studio) {
  const { page } = studio;
  await openLosingRound(studio);
  await page.getByRole("group", { name: "Reels lane" }).getByRole("button").last().dblclick();
  await page.getByRole("combobox", { name: "Keyframes on" }).selectOption("grid");
  await studio.button("Set a key of x").click();
  return page.getByRole("group", { name: "Keys of x" }).getByRole("button");
}

test("keys are set, dragged and undone, and draw the same from either side", async ({ studio, page }) => {
  await openLosingRound(studio);
  await page.getByRole("group", { name: "Reels lane" }).getByRole("button").last().dblclick();
  await studio.button("Add a cue").click();
  await page.getByRole("combobox", { name: "Effect" }).selectOption("none");
  await page.getByRole("combobox", { name: "Keyframes on" }).selectOption("grid");
  const plain = await pixels(studio);
  await studio.button("Set a key of rotation").click();
  await type(page, "Time in the clip", "200");
  await type(page, "Degrees clockwise", "12");
  await studio.button("Set a key of tint").click();
  await type(page, "Colour", "#ff8000");
  const track = page.getByRole("group", { name: "Keys of rotation" }).getByRole("button");
  await expect(track).toHaveCount(3);

  await track.first().click();
  await studio.button("rotation 12 at 200 ms").click();
  const forwards = await pixels(studio);
  await track.last().click();
  await track.nth(1).click();
  expect(await pixels(studio)).toBe(forwards);
  expect(forwards).not.toBe(plain);

  const { x, y } = await track.nth(1).boundingBox();
  await page.mouse.move(x + 7, y + 7);
  await page.mouse.down();
  await page.mouse.move(x + 37, y + 7, { steps: 3 });
  await page.mouse.up();
  await expect(track.nth(1)).toHaveAccessibleName(/^rotation 12 at (2[89]|3[0-2])\d ms/);
  await page.keyboard.press("Delete");
  await expect(track).toHaveCount(2);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect(track.nth(1)).toHaveAccessibleName("rotation 12 at 200 ms");
});

test("a number typed on a key is its value, and folds no pane", async ({ studio, page }) => {
  const keys = await keysOnLastReel(studio);
  await keys.first().click();
  await page.keyboard.type("0.25");
  await keys.last().click();
  await page.keyboard.type("-1\n");
  await expect(keys.first()).toHaveAccessibleName("x 0.25 at 0 ms");
  await expect(keys.last()).toHaveAccessibleName("x -1 at 150 ms");
  await expect(page.getByRole("region", { name: "Event list" })).toBeVisible();
});

test("a field that goes away with the focus in it is not read again", async ({ studio, page }) => {
  const warnings = [];
  page.on("console", (message) => message.text().includes("svelte.dev") && warnings.push(message.text()));
  const keys = await keysOnLastReel(studio);
  await page.getByRole("textbox", { name: "Cells to the right" }).fill("2");
  const clips = page.getByRole("group", { name: "Reels lane" }).getByRole("button");
  await clips.first().click();
  await expect(keys).toHaveCount(0);
  await clips.last().click();
  await expect(keys.nth(1)).toHaveAccessibleName(/^x 2 at/);
  expect(warnings).toEqual([]);
});

test("a double-click sets a key only if both of its clicks are on the track", async ({ studio, page }) => {
  const keys = await keysOnLastReel(studio);
  await expect(keys).toHaveCount(3);
  const [first, second] = [await keys.first().boundingBox(), await keys.nth(1).boundingBox()];
  const between = [(first.x + second.x + first.width) / 2, first.y + first.height / 2];

  await page.getByRole("tab", { name: "Event", exact: true }).click();
  await page.getByRole("group", { name: "Reels lane" }).getByRole("button").last().click();
  await page.mouse.move(...between);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(keys).toHaveCount(3);
  await page.mouse.dblclick(...between);
  await expect(keys).toHaveCount(4);
});

test("the guide's big win is made of a project's atlas and sound, saved to cues/, and exported", async ({ page }) => {
  const path = (name) => test.info().outputPath("game", name);
  const choose = (name, option) => page.getByRole("combobox", { name, exact: true }).selectOption(option);
  const atlas = { frames: [{ filename: "big-win.png", frame: { x: 0, y: 0, w: 32, h: 8 } }] };
  mkdirSync(path("assets"), { recursive: true });
  writeFileSync(path("arcana.game.ts"), 'export { tarot as default } from "arcana-engine/games";');
  writeFileSync(path("assets/fanfare.wav"), wav(900, tone));
  await withServer(["--game", path("arcana.game.ts")], async ({ href }) => {
    const studio = new StudioPage(page, href);
    await openStressReel(studio);
    writeFileSync(path("assets/ui.json"), JSON.stringify(atlas));
    const lacking = page.getByText(`assets/ui.json: this atlas's image "ui.png" is not with it.`);
    await expect(lacking).toBeVisible();
    const png = ["-f", "lavfi", "-i", "color=lime:32x8,format=rgb24", "-frames:v", "1", "-c:v", "png", "-f", "image2"];
    writeFileSync(path("assets/ui.png"), execFileSync("ffmpeg", ["-v", "error", ...png, "-"]));
    await expect(lacking).toBeHidden();

    await studio.goTo("SpinSettled(win>=500)");
    await page.getByRole("tab", { name: "Cue" }).click();
    await studio.button("Add a cue").click();
    await type(page, "Duration", "1500");
    await page.getByRole("checkbox", { name: "The next event waits for it" }).check();
    await choose("Effect", "none");
    await choose("Sound", "fanfare.wav");
    await type(page, "Cue name", "big win");
    await choose("Keyframes on", "an image");
    await choose("Image", "big-win");
    await studio.button("Set a key of scale").click();
    const keys = page.getByRole("group", { name: "Keys of scale" });
    await keys.getByRole("button").first().click();
    await type(page, "Times its size", "0");
    await choose("To the next key", "back");
    await keys.getByRole("button").first().press("ArrowRight");
    await expect.poll(() => colourAt(studio, 0.5, 0.53)).toEqual([0, 255, 0]);

    await studio.button(/^Cues: /).click();
    await studio.button(/^Save, edit/).click();
    await page.getByRole("dialog").getByRole("textbox", { name: "Name", exact: true }).fill("Big win");
    await studio.button("Save to cues/").click();
    await expect(page.getByText("cues/big-win.json")).toBeVisible();
    expect(readFileSync(path("cues/big-win.json"), "utf8")).toContain(
      '\n      "scale": [{ "at": 0, "value": 0, "easing": "back" }, ',
    );
    await studio.button("Close").click();
    await type(page, "Times its size", "2");
    await expect(studio.button(/^Cues: /)).toHaveText("Cues: Big win, edited");
    await studio.button(/^Undo/).click();
    await expect(studio.button(/^Cues: /)).toHaveText("Cues: Big win");
    await openExport(studio, /^(WebM|Video)/, "This spin", "960×540");
    const video = await saved(studio, "Render");
    const streams = execFileSync("ffprobe", ["-v", "error", "-show_entries", "stream=codec_type", "-of", "csv", video]);
    expect(String(streams)).toMatch(/video[^]*audio/);
  });
});
