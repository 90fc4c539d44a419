import { unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { presets } from "../../dist/engine/index.js";
import { colourAt, openExport, openLosingRound, openStressReel, pixels, saved } from "./animating.ts";
import { expect, test } from "./studio.ts";

const sizeOf = (png) => [16, 20].map((at) => Buffer.from(png).readUInt32BE(at));

async function plainPng(page, colour) {
  const url = await page.evaluate((fillStyle) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
    Object.assign(canvas.getContext("2d"), { fillStyle }).fillRect(0, 0, 64, 64);
    return canvas.toDataURL();
  }, colour);
  return Buffer.from(url.split(",")[1], "base64");
}

/** Drops a folder of these files on the page, as from a file manager. */
async function dropFolder(page, files, name = "art") {
  const folder = test.info().outputPath(name);
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 800, y: 300, data });
}

test("a video has the frame count and length of its range", async ({ studio, page }) => {
  await openLosingRound(studio);
  await page.getByRole("combobox", { name: "Frame rate" }).selectOption("24 fps");
  await openExport(studio, /^WebM/, "This round", "960×540");
  const file = await saved(studio, "Render");
  const entries = "stream=nb_read_frames,width,height:format=duration";
  const probed = execFileSync("ffprobe", [
    "-v",
    "error",
    "-count_frames",
    "-show_entries",
    entries,
    "-of",
    "json",
    file,
  ]);
  const { streams, format } = JSON.parse(probed);
  // 1,050 ms is frame 25.2, so frames 0 to 25.
  expect(streams).toEqual([{ width: 960, height: 540, nb_read_frames: "26" }]);
  expect(Number(format.duration)).toBeCloseTo(26 / 24, 2);
});

test("a zip holds a PNG for each frame, and the frame alone is one too", async ({ studio, page }) => {
  await openLosingRound(studio);
  await page.getByRole("combobox", { name: "Frame rate" }).selectOption("30 fps");
  for (const [col, key] of [
    [0, "i"],
    [2, "o"],
  ]) {
    await studio.goTo(`ReelLanded(col=${col})`);
    await studio.playhead.press(key);
  }
  await openExport(studio, /^WebM/, "Zip of PNG frames", "The loop", "960×540");
  const frames = unzipSync(readFileSync(await saved(studio, "Render")));
  // From 350 to 650 ms: frames 10.5 and 19.5, each rounded up.
  expect(Object.keys(frames)).toEqual(Array.from({ length: 10 }, (_, at) => `frame-000${11 + at}.png`));
  expect(sizeOf(frames["frame-00011.png"])).toEqual([960, 540]);
  expect(new Set(Object.values(frames).map((png) => Buffer.from(png).toString("base64"))).size).toBe(10);

  await studio.button("Export").click();
  expect(sizeOf(readFileSync(await saved(studio, "This frame as a PNG")))).toEqual([1920, 1080]);
});

test("a render shows its progress, and can be cancelled", async ({ studio, page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await openStressReel(studio);
  await openExport(studio, /^WebM/, "The whole replay", "960×540");
  await studio.button("Render").click();
  await expect
    .poll(() => page.getByRole("progressbar", { name: "Rendering" }).evaluate((bar) => bar.value))
    .toBeGreaterThan(0);
  await studio.button("Cancel").click();
  await expect(studio.button("Render")).toBeEnabled();
  await studio.button("Close").click();
  await studio.playhead.press("End");
  await expect(studio.current).toContainText("RoundEnded");
  expect(downloads).toEqual([]);
});

test("own art is matched, drawn and kept, and a broken image leaves the built-in art", async ({ studio, page }) => {
  await openStressReel(studio);
  await studio.goTo("FeatureTriggered(feature=CUPS)");
  const cupsAndCoins = await pixels(studio);
  await dropFolder(page, {
    "symbols/wild.PNG": await plainPng(page, "#00ff00"),
    "COIN.png": "not an image",
    "KNIG.png": "",
  });
  const report = page.getByRole("dialog", { name: "Own art" }).getByRole("status");
  await expect(report).toContainText("Matched art/symbols/wild.PNG is WILD");
  await expect(report).toContainText("Not used art/COIN.png: broken");
  await expect(report).toContainText("Did you mean KING?");
  await studio.button("Close").click();
  expect(await pixels(studio)).toBe(cupsAndCoins);

  await studio.goTo("ReelLanded(col=4, symbols=WILD)");
  await studio.reload();
  await expect.poll(() => colourAt(studio, 0.5, 0.53)).toEqual([0, 255, 0]);
});

test("folders name their sequences, and a gap or a replacement is told", async ({ studio, page }) => {
  await studio.open();
  const png = await plainPng(page, "#ff0000");
  const comp = (...numbers) => Object.fromEntries(numbers.map((number) => [`Comp 1_0000${number}.png`, png]));
  const report = page.getByRole("dialog").getByRole("status");
  const kept = page.getByRole("list", { name: "Own art in the library" }).getByRole("listitem");
  await dropFolder(page, comp(0, 1, 4), "fire");
  await expect(report).toContainText("are the sequence fire. Its numbers skip 2 to 3.");
  await dropFolder(page, comp(0, 1), "smoke");
  await expect(kept).toHaveText([/fire\s+3 frames/, /smoke\s+2 frames/]);
  await expect(report).toContainText("1 matched, 0 not used");

  await dropFolder(page, comp(2, 3), "fire");
  await expect(report).toContainText("are the sequence fire. It replaces your earlier fire.");
  await expect(kept.first()).toContainText("5 frames");
  await studio.button("Undo replacing fire").dblclick();
  await expect(report).toContainText("your earlier fire is back");
  await expect(kept.first()).toContainText("3 frames");
});

test("each file is decoded once, and so is each image that is kept", async ({ studio, page }) => {
  await page.addInitScript(() => {
    const create = window.createImageBitmap;
    window.decoded = { files: 0, kept: 0 };
    window.createImageBitmap = (source, ...rest) => {
      if (source instanceof Blob) window.decoded[source instanceof File ? "files" : "kept"]++;
      return create(source, ...rest);
    };
  });
  await studio.open();
  const png = await plainPng(page, "#00ff00");
  const ids = presets.lines.symbols.map(({ id }) => id);
  const decoded = () => page.evaluate(() => window.decoded);
  await dropFolder(page, Object.fromEntries(ids.map((id) => [`${id}.png`, png])));
  await expect(page.getByRole("dialog")).toContainText(`${ids.length} matched`);
  await expect.poll(decoded).toEqual({ files: ids.length, kept: ids.length });
  await studio.reload();
  await expect.poll(decoded).toEqual({ files: 0, kept: ids.length });
});

test("numbered images play as a cue's effect", async ({ studio, page }) => {
  await openLosingRound(studio);
  await dropFolder(page, {
    "burst_9.png": await plainPng(page, "#ff0000"),
    "burst_10.png": await plainPng(page, "#0000ff"),
  });
  await expect(page.getByRole("dialog")).toContainText("the sequence burst");
  await studio.button("Close").click();
  await studio.button(/^reel, event 5:/).click();
  await page.getByRole("combobox", { name: "Effect" }).selectOption("burst");
  await studio.goTo("ReelLanded(col=1)");
  const seen = [];
  for (let frame = 1; frame <= 8; frame++) {
    await studio.playhead.press("ArrowRight");
    seen.push(String(await colourAt(studio, 0.5, 0.53)));
  }
  // The middle reel's clip is nine frames long.
  expect(seen).toEqual([...Array(4).fill("255,0,0"), ...Array(4).fill("0,0,255")]);
});
