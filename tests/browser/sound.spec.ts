import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { CLICK, tone, wav } from "../support/sounds.ts";
import { openExport, openLosingRound, pixels, saved } from "./animating.ts";
import { arcana, exported, pick, withServer } from "./files.ts";
import { expect, StudioPage, test } from "./studio.ts";

const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const ffmpeg = (input, ...args) => execFileSync("ffmpeg", ["-v", "error", ...args, "-"], { input, maxBuffer: 1 << 28 });
/** A round of five reels of `duration`, and these cues. */
const sheetOf = (duration, ...cues) => ({
  name: "mine",
  cues: [
    { name: "all", pattern: "*" },
    { name: "reel", pattern: "ReelLanded", effect: "drop", lane: "Reels", duration, wait: true },
    ...cues,
  ],
});
const onReel = (col, fields) => ({ name: `on ${col}`, pattern: `ReelLanded(col=${col})`, lane: "Sound", ...fields });

const waveformsOn = (page) => page.getByRole("group", { name: "Sound lane" }).locator("canvas");

async function addFiles(studio, ...files) {
  await studio.openOwnArt();
  await pick(studio, "Choose sounds…", files);
  const report = studio.page.getByRole("dialog", { name: "Own art" }).getByRole("status");
  await expect(report).toContainText(/\d matched/i);
  const text = await report.innerText();
  await studio.button("Close").click();
  return text;
}

async function openSheets(studio) {
  await studio.button(/^Cues: /).click();
  await studio.button(/^Save, edit/).click();
}

async function useSheet(studio, sheet) {
  await openSheets(studio);
  await studio.page.getByRole("textbox", { name: "The sheet in use, as JSON" }).fill(JSON.stringify(sheet));
  await studio.button("Apply").click();
  await studio.button("Close").click();
}

/** Notes every source that the page starts on its speakers, until it has ended. */
async function listenTo(page) {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.sources = [];
    AudioBufferSourceNode.prototype.start = function (when, offset) {
      const source = { offset, speed: this.playbackRate.value, seconds: this.buffer.duration, ended: false };
      if (this.context instanceof AudioContext) globalThis.sources.push(source);
      this.addEventListener("ended", () => (source.ended = true));
      start.call(this, when, offset);
    };
  });
  const started = () => page.evaluate(() => globalThis.sources);
  return { started, sounding: async () => (await started()).filter(({ ended }) => !ended) };
}

/** In milliseconds on the file's own clock: where it turns loud after 20 ms of quiet. */
function onsetsIn(video) {
  const bytes = ffmpeg(
    undefined,
    "-i",
    video,
    "-af",
    "aresample=48000:async=1:min_hard_comp=0:first_pts=0",
    "-ac",
    "1",
    "-f",
    "f32le",
  );
  const onsets = [];
  let loud = -Infinity;
  for (let at = 0; at < bytes.length / 4; at++) {
    if (Math.abs(bytes.readFloatLE(4 * at)) < 0.2) continue;
    if (at / 48 - loud > 20) onsets.push(at / 48);
    loud = at / 48;
  }
  return onsets;
}

for (const format of ["WebM", "MP4"]) {
  test(`in ${format}, a click on an event is within a frame of it`, async ({ studio, page }) => {
    await openLosingRound(studio);
    const sprite = { src: ["sfx.wav"], sprite: { first: [0, 10], second: [500, 10] } };
    const sfx = wav(1000, (ms) => (ms >= 500 ? tone(ms) : 0));
    await addFiles(studio, file("click.wav", CLICK), file("sfx.json", JSON.stringify(sprite)), file("sfx.wav", sfx));
    const cues = [
      onReel(1, { sound: "click.wav" }),
      onReel(2, { sound: "second", delay: -130 }),
      onReel(3, { sound: "click", lane: "Muted" }),
      // The mix is rendered 4 s at a time, and this lies across the join.
      onReel(4, { sound: "second", loop: true, delay: -140, duration: 300 }),
    ];
    await useSheet(studio, sheetOf(1010, ...cues));
    await studio.button("Mute Muted").click();
    await page.getByRole("combobox", { name: "Frame rate" }).selectOption("24 fps");
    await openExport(studio, /^WebM/, `${format} video`, "This round", "960×540");
    const onsets = onsetsIn(await saved(studio, "Render"));
    const expected = [1010, 2020 - 130, 4040 - 140];
    expect(onsets).toHaveLength(expected.length);
    // A frame at 60 fps, though it was rendered at 24.
    expected.forEach((ms, at) => expect(Math.abs(onsets[at] - ms)).toBeLessThan(1000 / 60));
  });
}

test("sound is off until it is turned on, and then no seek, loop or speed leaves any hanging", async ({
  studio,
  page,
}) => {
  const { started, sounding } = await listenTo(page);
  await openLosingRound(studio);
  await studio.button("Play").click();
  await expect(studio.button("Play")).toBeVisible();
  expect(await started()).toEqual([]);
  await page.keyboard.press("m");
  await expect(studio.button("Mute Sound")).toBeVisible();
  await studio.button("Play").click();
  await expect.poll(async () => (await started()).length).toBeGreaterThan(1);

  await addFiles(studio, file("long.ogg", ffmpeg(wav(100_000, tone, 8000), "-i", "-", "-f", "ogg")));
  await useSheet(studio, sheetOf(20_000, onReel(0, { sound: "long" })));
  await expect(waveformsOn(page)).toBeVisible();
  await studio.goTo("ReelLanded(col=0)");
  await expect.poll(sounding).toEqual([]);
  await page.keyboard.press("ArrowRight");
  await expect.poll(async () => (await started()).at(-1)).toMatchObject({ offset: expect.closeTo(20, 1), ended: true });
  await studio.button("Play").click();
  await expect.poll(sounding).toMatchObject([{ speed: 1, offset: expect.closeTo(20, -1.5) }]);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("0.5×");
  await expect.poll(sounding).toMatchObject([{ speed: 0.5 }]);
  await studio.button("Loop").click();
  await studio.button("Mute Sound").click();
  await expect.poll(sounding).toEqual([]);
  await studio.button("Solo Sound").click();
  await expect.poll(sounding).toHaveLength(1);
  await studio.playhead.press("Home");
  await expect.poll(sounding).toEqual([]);
});

test("a broken sound and a missing asset say so, and the rest plays", async ({ studio, page }) => {
  await openLosingRound(studio);
  const report = await addFiles(
    studio,
    file("hit.mp3", ffmpeg(wav(200, tone), "-i", "-", "-f", "mp3")),
    file("bad.wav", "not a sound"),
    file("empty.ogg", ""),
    file(
      "hour.wav",
      wav(301_000, () => 0, 3000),
    ),
    file("alone.json", '{ "src": ["gone.mp3"], "sprite": { "a": [0, 5] } }'),
  );
  for (const line of [
    "hit.mp3 is a sound",
    "bad.wav: broken",
    "empty.ogg: is empty",
    "hour.wav: longer than 5 minutes",
    '"gone.mp3" is not with it',
  ]) {
    expect(report).toContain(line);
  }
  await useSheet(studio, sheetOf(100, onReel(0, { sound: "hit.mp4" }), onReel(1, { sound: "hit" })));
  await expect(
    page.getByText('The cue “on 0” is silent: its sound "hit.mp4" is missing. Did you mean "hit.mp3"?'),
  ).toBeVisible();
  await expect(waveformsOn(page)).toBeVisible();
  await useSheet(studio, sheetOf(100, onReel(0, { effect: "sequence", sequence: "burst" })));
  await expect(page.getByText('its sequence "burst" is missing')).toBeVisible();
  await expect(page.getByText("is silent")).toBeHidden();
  await studio.playhead.press("Home");
  await studio.button("Play").click();
  await expect(studio.current).toContainText("RoundEnded");
});

/** Opens a page, and plays its round with sound. */
async function secondsHeardIn(context, open) {
  const page = await context.newPage();
  const { started } = await listenTo(page);
  const studio = await open(page);
  await expect(waveformsOn(page)).toBeVisible();
  await studio.button("Sound").click();
  await studio.button("Play").click();
  await expect.poll(started).not.toEqual([]);
  return (await started())[0].seconds;
}

async function openFile(page, html) {
  const path = test.info().outputPath("shared.html");
  writeFileSync(path, html);
  const studio = new StudioPage(page, pathToFileURL(path).href);
  await studio.open();
  return studio;
}

test("sounds travel in the HTML file and the backup", async ({ studio, browser, context, address }) => {
  await openLosingRound(studio);
  await addFiles(studio, file("hum.wav", wav(900, tone)));
  await useSheet(studio, sheetOf(200, onReel(0, { sound: "hum.wav" })));
  const { bytes } = await exported(studio, /^HTML file/);
  expect(await secondsHeardIn(context, (page) => openFile(page, bytes))).toBeCloseTo(0.9);

  await studio.button(/^Library/).click();
  const backup = readFileSync(await saved(studio, /^Back up/));
  const other = new StudioPage(await browser.newPage(), address);
  await other.open();
  await other.button(/^Library/).click();
  await pick(other, /^Restore/, "backup.zip", backup);
  await expect(other.page.getByText(/Restored .* 1 other item/)).toBeAttached();
  await other.page.keyboard.press("Escape");
  await other.openOwnArt();
  await expect(other.button("Hear hum.wav")).toBeVisible();
  await other.page.close();
});

test("the clip in hand shows its waveform", async ({ studio, page }) => {
  await openLosingRound(studio);
  await addFiles(studio, file("hum.wav", wav(900, tone)));
  await useSheet(studio, sheetOf(200, onReel(0, { sound: "hum.wav", duration: 600 })));
  const clip = studio.button(/^on 0, event/);
  await clip.click();
  await expect(clip).toHaveAttribute("aria-current", "true");
  const { x, y, width, height } = await clip.boundingBox();
  const inside = { x: x + width / 2, y: y + height / 2 - 2, width: 8, height: 4 };
  const shown = await page.screenshot({ clip: inside });
  await waveformsOn(page).evaluate((canvas) => canvas.remove());
  expect(shown.equals(await page.screenshot({ clip: inside }))).toBe(false);
});

test("a curve is dragged, and a delay goes below 0 unless it is waited for", async ({ studio, page }) => {
  await openLosingRound(studio);
  await studio.button(/^settle, event 5/).click();
  await page.getByRole("textbox", { name: "Delay (ms)" }).fill("-100");
  await page.getByRole("combobox", { name: "Easing" }).focus();
  await expect(studio.button("settle, event 5: 100 ms at 400 ms, own timing")).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "The next event waits for it" })).toBeDisabled();

  await page.getByRole("combobox", { name: "Easing" }).selectOption("curve");
  const numbers = page.getByRole("textbox", { name: "Four numbers" });
  await studio.button(/^First handle/).hover();
  const [plot, handle] = await Promise.all(
    [page.getByRole("group", { name: "Curve" }), studio.button(/^First handle/)].map((one) => one.boundingBox()),
  );
  await page.mouse.down();
  // The plot is 1.6 high.
  await page.mouse.move(handle.x + handle.width / 2 + plot.width / 4, handle.y + handle.height / 2 - plot.height / 2, {
    steps: 4,
  });
  await page.mouse.up();
  await expect(numbers).toHaveValue("0.5, 1.05, 0.75, 0.75");
  await studio.button("Undo timing").click();
  await expect(numbers).toHaveValue("0.25, 0.25, 0.75, 0.75");
});

test("a transparent PNG has the game and no backdrop", async ({ studio }) => {
  await openLosingRound(studio);
  const alphas = async (item) => {
    const { bytes } = await exported(studio, item);
    const alpha = ffmpeg(bytes, "-i", "-", "-vf", "format=rgba,alphaextract", "-f", "rawvideo");
    return [alpha[0], alpha[540 * 1920 + 960]];
  };
  expect(await alphas("This frame, transparent")).toEqual([0, 255]);
  expect(await alphas("This frame as a PNG")).toEqual([255, 255]);
});

test("a project's folder holds its art, sounds and sheets, and a change outside is never lost", async ({
  page,
  context,
}) => {
  const path = (name) => test.info().outputPath("game", name);
  const write = (name, content) => (
    mkdirSync(dirname(path(name)), { recursive: true }),
    writeFileSync(path(name), content)
  );
  const text = () => readFileSync(path("cues/mine.json"), "utf8");
  const edit = (old, changed) => write("cues/mine.json", text().replace(old, changed));
  write("arcana.game.ts", 'export { tarot as default } from "arcana-engine/games";');
  await withServer(["--game", path("arcana.game.ts")], async ({ href }) => {
    const studio = new StudioPage(page, href);
    await openLosingRound(studio);
    await useSheet(studio, sheetOf(200, onReel(0, { sound: "hum.wav" })));
    await expect(page.getByText('"hum.wav" is missing')).toBeVisible();
    write("assets/sfx/hum.wav", "half saved");
    await expect(page.getByText("assets/sfx/hum.wav: broken")).toBeVisible();
    write("assets/sfx/hum.wav", wav(900, tone));
    await expect(page.getByText(/hum\.wav/)).toHaveCount(0);
    const before = await pixels(studio);
    const green = ffmpeg(
      undefined,
      "-f",
      "lavfi",
      "-i",
      "color=lime:64x64",
      "-frames:v",
      "1",
      "-c:v",
      "png",
      "-f",
      "image2",
    );
    for (const symbol of ["COIN", "CUP", "KEY", "SWORD", "RING"]) write(`assets/${symbol}.png`, green);
    await expect.poll(() => pixels(studio)).not.toBe(before);

    await openSheets(studio);
    await studio.button("Save to cues/").click();
    await expect(page.getByText("cues/mine.json")).toBeVisible();
    await studio.button("Close").click();
    edit('"duration": 200', '"duration": 300');
    await expect(page.getByText("lasts 1.5 s")).toBeVisible();

    await useSheet(studio, sheetOf(400, onReel(0, { sound: "hum.wav" })));
    await studio.saved();
    edit('"duration": 300', '"duration": 350');
    await studio.reload();
    await expect(page.getByText("cues/mine.json has changed, and so has this replay's copy")).toBeVisible();
    await openSheets(studio);
    await studio.button("Save to cues/").click();
    await expect(page.getByRole("row", { name: "reel: duration 350 400" })).toBeVisible();
    expect(text()).toContain('"duration": 350');
    await studio.button("Overwrite the file").click();
    await expect.poll(text).toContain('"duration": 400');

    await expect(studio.button("Delete mine")).toHaveCount(1);
    await studio.button("Delete mine").click();
    await expect.poll(() => existsSync(path("cues/mine.json"))).toBe(false);
    await studio.button("Undo").click();
    await expect.poll(() => existsSync(path("cues/mine.json"))).toBe(true);
    await page.close();
  });
  const flags = ["--game", path("arcana.game.ts")];
  const html = path("round.html");
  arcana(
    ["export", "-", "--as", "html", "--cues", path("cues/mine.json"), "--out", html, ...flags],
    arcana(["play", ...flags]).stdout,
  );
  expect(await secondsHeardIn(context, (other) => openFile(other, readFileSync(html)))).toBeCloseTo(0.9);
});
