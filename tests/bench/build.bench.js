// A build's size, and its frames in Chromium, as it plays from file://.
import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchOptions } from "../browser/chromium.js";
import { percentile, report, timeCommand } from "./measure.js";

const FRAMES = 600;
const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };
const PLAYS = [
  ["Death, desktop", ["--force", "T_DEATH:0,2"], DESKTOP],
  ["7×7 free spins, upright phone", ["--preset", "clusters", "--force", "scatters:5"], PHONE],
];

/** Runs in the page. */
async function frameTimes(count) {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.length <= count) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, at) => time - times[at]);
}

async function measureFrames(browser, name, file, screen) {
  const page = await browser.newPage(screen);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const cpuMs = async () =>
    1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  await page.goto(pathToFileURL(file).href);
  const picture = page.locator("[data-draws]");
  await page.getByRole("button", { name: "Spin" }).click();
  await page.getByRole("status", { name: "Balance" }).getByText(/^9,/).waitFor();
  const before = await cpuMs();
  const gaps = await page.evaluate(frameTimes, FRAMES);
  const cpu = ((await cpuMs()) - before) / FRAMES;
  // The round must have outlasted the measuring.
  await page.getByRole("button", { name: "Skip" }).click({ timeout: 2_000 });
  const rate = (1000 * FRAMES) / gaps.reduce((sum, gap) => sum + gap);
  const note = `95th percentile ${percentile(gaps, 0.95).toFixed(1)} ms, CPU time ${cpu.toFixed(1)} ms, ${await picture.getAttribute("data-renderer")}`;
  // The display gives 60 at most, so this allows for one late frame in 60.
  report(name, rate, "fps", { atLeast: 59, note });
  await page.close();
}

const folder = mkdtempSync(join(tmpdir(), "arcana-bench-"));
const file = join(folder, "game.html");
const browser = await chromium.launch(launchOptions);
try {
  const template = fileURLToPath(new URL("../../docs/examples/reels", import.meta.url));
  for (const [name, flags] of [
    ["the tarot slot", []],
    ["the reels template", ["--game", template]],
  ]) {
    timeCommand("build", ...flags, "--out", file);
    report(`size of ${name}`, statSync(file).size / 1e6, "MB", { under: 1.5 });
  }
  for (const [name, flags, screen] of PLAYS) {
    timeCommand("build", ...flags, "--out", file);
    await measureFrames(browser, name, file, screen);
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
}
