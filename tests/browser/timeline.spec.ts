import { readFileSync } from "node:fs";
import { openExport, openLosingRound, openStressReel, pixels, saved } from "./animating.ts";
import { expect, test } from "./studio.ts";

const reel = (studio, seq) => studio.button(new RegExp(`^reel, event ${seq}:`));

async function exportedReels(studio) {
  await openExport(studio, /^Timings/, "JSON");
  const { clips } = JSON.parse(readFileSync(await saved(studio, "Save"), "utf8"));
  return clips.filter(({ cue }) => cue === "reel").map(({ startMs, endMs }) => [startMs, endMs]);
}

/** Drags a reel's clip of 150 ms, by its body or its end. It does not let go. */
async function hold(studio, seq, grip, ms) {
  const { x, y, width, height } = await reel(studio, seq).boundingBox();
  const from = grip === "end" ? x + width - 3 : x + width / 3;
  await studio.page.mouse.move(from, y + height / 2);
  await studio.page.mouse.down();
  await studio.page.mouse.move(from + (ms * width) / 150, y + height / 2, { steps: 4 });
}

async function importSheet(studio, sheet, button = "Import a sheet…") {
  const chooser = studio.page.waitForEvent("filechooser");
  await studio.button(button).click();
  await (
    await chooser
  ).setFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(sheet, null, 1)) });
}

test("exports for the chosen version of Spine, and remembers it", async ({ studio, page }) => {
  await openLosingRound(studio);
  await openExport(studio, /^Timings/, "Spine events");
  await page.getByRole("radio", { name: "4.1" }).check();
  expect(JSON.parse(readFileSync(await saved(studio, "Save"), "utf8")).skeleton.spine).toBe("4.1.00");
  await page.reload();
  await openExport(studio, /^Timings/, "Spine events");
  await expect(page.getByRole("radio", { name: "4.1" })).toBeChecked();
});

test("dragging a clip changes the exported times, and survives a reload", async ({ studio, page }) => {
  await openLosingRound(studio);
  await hold(studio, 4, "body", 100);
  await page.mouse.up();
  // Only the second reel is late, and those after it wait.
  const delayed = [200, 450, 600, 750, 900].map((start) => [start, start + 150]);
  expect(await exportedReels(studio)).toEqual(delayed);
  await studio.saved();
  await studio.reload();
  expect(await exportedReels(studio)).toEqual(delayed);
});

test("stretching all like it keeps the playhead on its event, and can be undone and redone", async ({
  studio,
  page,
}) => {
  await openLosingRound(studio);
  await studio.goTo("ReelLanded(col=3)");
  await page.getByRole("combobox", { name: "Edits change" }).selectOption("all like it");
  await hold(studio, 3, "end", 100);
  await page.mouse.up();
  await expect(page.getByText("lasts 1.55 s")).toBeVisible();
  expect(await studio.position()).toBe(6);
  await page.keyboard.press("Control+z");
  await expect(page.getByText("lasts 1.05 s")).toBeVisible();
  await expect(studio.button("Undo timing")).toBeDisabled();
  await studio.button("Redo timing").click();
  await expect(reel(studio, 7)).toHaveAccessibleName("reel, event 7: 250 ms at 1200 ms");
});

test("Escape takes a drag back", async ({ studio, page }) => {
  await openLosingRound(studio);
  await hold(studio, 4, "body", 200);
  await expect(page.getByText("lasts 1.25 s")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expect(page.getByText("lasts 1.05 s")).toBeVisible();
  await expect(studio.button("Undo timing")).toBeDisabled();
});

test("a clip is timed by typed numbers and by keys", async ({ studio, page }) => {
  await openLosingRound(studio);
  await reel(studio, 5).click();
  await page.getByRole("textbox", { name: "Duration (ms)" }).fill("500");
  await page.keyboard.press("Enter");
  await expect(reel(studio, 5)).toHaveAccessibleName("reel, event 5: 500 ms at 500 ms, own timing");
  await page.getByRole("combobox", { name: "Frame rate" }).selectOption("24 fps");
  for (const key of ["Alt+ArrowRight", "Alt+ArrowRight", "Alt+ArrowRight"]) await reel(studio, 5).press(key);
  await expect(reel(studio, 5)).toHaveAccessibleName("reel, event 5: 500 ms at 625 ms, own timing");
  await studio.button("Use the sheet's").click();
  await expect(page.getByText("lasts 1.05 s")).toBeVisible();
});

test("a loop plays on through an edit, and stays on its events", async ({ studio, page }) => {
  await openLosingRound(studio);
  for (const [col, key] of [
    [0, "i"],
    [2, "o"],
  ]) {
    await studio.goTo(`ReelLanded(col=${col})`);
    await studio.playhead.press(key);
  }
  await studio.button("Play").click();
  await hold(studio, 3, "end", 200);
  await page.mouse.up();
  await expect(page.getByText("lasts 1.25 s")).toBeVisible();
  const seen = await studio.playhead.evaluate(async (slider) => {
    const positions = [];
    while (positions.length < 60)
      positions.push(await new Promise((next) => requestAnimationFrame(() => next(Number(slider.ariaValueNow)))));
    return positions;
  });
  expect([Math.min(...seen), Math.max(...seen)]).toEqual([3, 5]);
});

test("the view stays put while a loop longer than it plays", async ({ studio, page }) => {
  await openLosingRound(studio);
  await studio.playhead.press("Home");
  for (let times = 0; times < 4; times++) await studio.button("Zoom in").click();
  await studio.button("Loop").click();
  const before = await reel(studio, 3).boundingBox();
  await studio.button("Play").click();
  const places = await page.evaluate(async () => {
    const [seen, until] = [new Set(), performance.now() + 1500];
    while (performance.now() < until) {
      await new Promise(requestAnimationFrame);
      seen.add(document.querySelector('[aria-label^="reel, event 3:"]')?.getBoundingClientRect().x);
    }
    return [...seen];
  });
  expect(places).toEqual([expect.closeTo(before.x, 0)]);
});

test("a clip's cells stop being lit when it goes out of view under the pointer", async ({ studio, page }) => {
  await openStressReel(studio);
  await studio.playhead.press("End");
  const unlit = await pixels(studio);
  await studio.playhead.press("Home");
  for (let times = 0; times < 4; times++) await studio.playhead.press("PageUp");
  await studio
    .button(/^reel, event/)
    .first()
    .hover();
  await studio.playhead.press("End");
  await page.mouse.move(0, 0);
  await expect.poll(() => pixels(studio)).toBe(unlit);
});

test("Escape closes a dialog that has lost the focus", async ({ studio, page }) => {
  await openLosingRound(studio);
  await studio.button("Cues: normal").click();
  await studio.button("Save, edit, import or export…").click();
  await studio.button("Save to the library").click();
  await studio.button("Delete my normal").click();
  await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a bad sheet names its cue and field, and the last good one stays", async ({ studio, page }) => {
  await openLosingRound(studio);
  await studio.button(/^Cues:/).click();
  await studio.button(/^Save, edit/).click();
  const slow = { name: "reel", pattern: "ReelLanded", effect: "drop", duration: 1000, wait: true };
  await importSheet(studio, { name: "slow", cues: [slow] });
  // Five reels, and the fallback of 150 ms for each of the four other events.
  await expect(page.getByText("lasts 5.6 s")).toBeVisible();
  await importSheet(studio, { name: "slow", cues: [{ ...slow, easing: "bakc" }] });
  await expect(page.getByRole("alert")).toContainText(
    /mine\.json:\d+: cues\[0\]\.easing: in cue "reel", .*Did you mean "back"/,
  );
  await expect(page.getByText("lasts 5.6 s")).toBeVisible();

  await studio.button("Use turbo").click();
  await studio.saved();
  await studio.reload();
  await expect(page.getByText("lasts 0.42 s")).toBeVisible();
  await studio.button(/^Cues:/).click();
  await studio.button("slow").click();
  await expect(page.getByText("lasts 5.6 s")).toBeVisible();
});

test("the strip of rounds moves through the replay", async ({ studio, page }) => {
  await openStressReel(studio);
  const strip = page.getByRole("slider", { name: "Rounds" });
  await strip.click();
  await expect(strip).toHaveAttribute("aria-valuetext", /^Round 7, Death/);
  await strip.press("ArrowLeft");
  await expect(strip).toHaveAttribute("aria-valuetext", /^Round 6, Priestess/);
  await studio.button("Fit the round").click();
  await expect(page.getByRole("region", { name: "Timeline" }).getByText(/^Spin \d · /)).toHaveCount(9);
});

test("a sheet that is imported like a log is put to use", async ({ studio, page }) => {
  await openLosingRound(studio);
  const sheet = { name: "even", cues: [{ name: "all", pattern: "*", duration: 1000, wait: true }] };
  await importSheet(studio, sheet, "Import");
  await expect(page.getByText("lasts 9 s")).toBeVisible();
});

test("a clip's name stays inside the view, and ends in an ellipsis where it has no room", async ({ studio, page }) => {
  await openLosingRound(studio);
  for (let times = 0; times < 3; times++) await studio.button("Zoom in").click();
  const lane = page.getByRole("group", { name: "Reels lane" });
  const track = await lane.locator(".track").boundingBox();
  await lane.hover();
  await page.mouse.wheel(-10_000, 0);
  await expect.poll(async () => (await lane.getByRole("button").first().boundingBox()).x).toBe(track.x);
  await page.mouse.wheel(15, 0);
  await expect.poll(async () => (await lane.getByRole("button").first().boundingBox()).x).toBeLessThan(track.x);
  const name = lane.getByText("clear");
  await expect(name).toHaveCSS("text-overflow", "ellipsis");
  expect((await name.boundingBox()).x).toBeCloseTo(track.x, 0);
});

test("the view goes with the playhead to its time under another sheet", async ({ studio }) => {
  await studio.open();
  const slash = studio.button(/^slash, event 103:/);
  await expect(slash).toHaveAccessibleName(/400 ms/);
  await studio.choose(/^Cues:/, "turbo");
  await expect(slash).toHaveAccessibleName(/160 ms/);
});
