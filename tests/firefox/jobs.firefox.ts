import { unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import { createGame, readLog } from "../../dist/engine/index.js";
import { test } from "./studio.ts";

/** It wins nothing, and so lasts 1,050 ms. */
const SEED = 5;
const events = createGame({ seed: SEED }).playRound();

const sizeOf = (png) => [16, 20].map((at) => Buffer.from(png).readUInt32BE(at));

/** Spins in a new replay, and lets the round play to its end. */
async function spin(studio) {
  await studio.click("Library");
  await studio.click("New replay");
  await studio.page.waitForSelector("dialog[open]", { hidden: true });
  await studio.type("Seed", String(SEED));
  await studio.click("Spin");
  await expect.poll(() => studio.position()).toBe(events.length);
  return studio;
}

test("a round is spun, scrubbed, and there after a reload", async ({ visit, address }) => {
  const studio = await spin(await visit(address));
  const end = await studio.frame();
  await studio.scrub(0.9, 0.5);
  expect(await studio.position()).toBeCloseTo(events.length / 2, 0);
  expect(await studio.frame()).not.toBe(end);
  await studio.press("End");
  expect(await studio.frame()).toBe(end);

  await expect.poll(() => studio.text()).toMatch(/^saved$/m);
  await studio.reload();
  await studio.press("End");
  expect(await studio.position()).toBe(events.length);
  await expect.poll(() => studio.frame()).toBe(end);
});

test("a link and an HTML file open at the sender's moment", async ({ visit, address }) => {
  const studio = await spin(await visit(address));
  await studio.scrub(0.9, 0.5);
  const moment = await studio.position();
  await studio.click("Share");
  await studio.click("Copy link");
  await expect.poll(() => studio.text()).toContain("Copied the link.");
  const link = await studio.page.evaluate(() => navigator.clipboard.readText());
  const file = await studio.saved("HTML file");
  await studio.page.keyboard.press("Escape");
  await studio.press("Home");

  for (const shared of [link, pathToFileURL(file).href]) {
    const receiver = await visit(shared);
    await expect.poll(() => receiver.position()).toBeCloseTo(moment, 2);
  }
});

test("a log, a frame, a zip of frames and a video are exported", async ({ visit, address }) => {
  const studio = await spin(await visit(address));
  const exported = async (item) => {
    await studio.click("Export");
    return readFileSync(await studio.saved(item));
  };
  const rendered = async (format) => {
    for (const name of ["Export", "WebM or MP4 video", format, "This round", "960×540"]) await studio.click(name);
    return studio.saved("Render");
  };
  expect(readLog(gunzipSync(await exported("Whole replay, gzipped"))).events).toEqual(events);
  expect(sizeOf(await exported("This frame as a PNG"))).toEqual([1920, 1080]);

  // At 24 a second, 1,050 ms is frame 25.2, so frames 0 to 25.
  await studio.page.select("[aria-label='Frame rate']", "24");
  const frames = Object.values(unzipSync(readFileSync(await rendered("Zip of PNG frames"))));
  expect(frames.map(sizeOf)).toEqual(Array(26).fill([960, 540]));
  const probe = "-v error -count_frames -show_entries stream=width,height,nb_read_frames -of csv=p=0".split(" ");
  expect(String(execFileSync("ffprobe", [...probe, await rendered("WebM video")])).trim()).toBe("960,540,26");
});

// 1,000 pixels are kept as they are and shrunk when drawn. 3,500 are shrunk on the way in too.
test.for([1_000, 3_500])("art of %i pixels is shrunk without aliasing", async (side, { visit, address }) => {
  const studio = await visit(address);
  await studio.page.evaluate(async (side) => {
    const canvas = new OffscreenCanvas(side, side);
    const context = canvas.getContext("2d");
    Object.assign(context, { fillStyle: "#ff0000" }).fillRect(0, 0, side, side);
    context.fillStyle = "#ffff00";
    for (let x = 0; x < side; x += 4) context.fillRect(x, 0, 1, side);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await canvas.convertToBlob()], "COIN.png"));
    document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
  }, side);

  /** Of the art's pixels, the share that is the mean of its stripes: a quarter of full green. */
  const evenShare = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const greens = data.filter((_, at) => at % 4 === 1 && data[at - 1] > 250 && data[at + 1] < 5);
    return greens.filter((green) => Math.abs(green - 64) <= 8).length / greens.length;
  };
  await expect.poll(() => studio.page.$eval("dialog canvas", evenShare)).toBeGreaterThan(0.95);
  await studio.click("Close");
  await expect.poll(() => studio.page.$eval("[role=img] canvas", evenShare)).toBeGreaterThan(0.95);
});
