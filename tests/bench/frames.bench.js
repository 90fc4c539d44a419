// Whole frames of the studio, on the stress reel's 8×6 spins and on the reel game's 7×7 tumbles, in Chromium.
import { reels } from "../../dist/engine/games/index.js";
import { createGame } from "../../dist/engine/index.js";
import { inStudio } from "./in-studio.js";
import { percentile, report } from "./measure.js";

const FRAME_MS = 13;
const SPINS = [
  { spin: 7, name: "24 clusters" },
  { spin: 8, name: "every symbol paying" },
];

/** The first round of seed 1 whose paid spin has a third tumble, of a dozen symbols or more. */
function tumblingRound() {
  const game = createGame({ config: reels.presets.clusters, seed: 1, balance: 1e9 });
  for (let round = 1; ; round++) {
    const events = game.playRound();
    const bursts = events.filter(({ type }) => type === "SymbolsBurst");
    if (bursts[2]?.cells.length >= 12 && !events.some(({ type }) => type === "ModeEntered")) return round;
  }
}

/**
 * Runs in the page. Steps one frame, and times it from the key to the pixels: the scene, the drawing, the panels,
 * layout and paint. A canvas draws lazily, so a pixel is read back.
 */
async function timeFrame() {
  const probe = (window.probe ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
  const canvas = document.querySelector("[role=img] canvas");
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  // A task runs only once the frame has been painted.
  await scheduler.postTask(() => undefined, { priority: "user-blocking" });
  probe.drawImage(canvas, 0, 0, 1, 1, 0, 0, 1, 1);
  probe.getImageData(0, 0, 1, 1);
  return {
    ms: performance.now() - start,
    position: Number(document.querySelector("[aria-label=Playhead]").ariaValueNow),
  };
}

async function seek(page, pattern) {
  const filter = page.getByRole("combobox", { name: "Filter" });
  await filter.fill(pattern);
  await filter.blur();
  await page.getByText(/^[\d,]+ match(es)?$/).waitFor();
  await page.getByRole("listbox", { name: "Events" }).getByRole("option").first().click();
  await filter.fill("");
  await filter.blur();
  return Number(await page.getByRole("slider", { name: "Playhead" }).getAttribute("aria-valuenow"));
}

async function measure(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const cpuMs = async () =>
    1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  await page.getByRole("button", { name: /^Cues:/ }).click();
  await page.getByRole("button", { name: "Open the stress reel" }).click();
  await page.getByRole("button", { name: "Pause" }).click();
  const viewport = page.getByRole("img", { name: "Viewport" });

  /** From the first event that matches one pattern, to the first that matches another. */
  async function timeFrames(name, from, to) {
    const end = await seek(page, to);
    await seek(page, from);
    const frames = [];
    do {
      const before = await cpuMs();
      frames.push({ ...(await page.evaluate(timeFrame)), cpu: (await cpuMs()) - before });
    } while (frames.at(-1).position < end);
    const at = (part, field) =>
      percentile(
        frames.map((frame) => frame[field]),
        part,
      );
    const note = `median ${at(0.5, "ms").toFixed(1)}, CPU time ${at(0.95, "cpu").toFixed(1)}, ${frames.length} frames, ${await viewport.getAttribute("data-renderer")}`;
    report(`${name}: frame, 95th percentile`, at(0.95, "ms"), "ms", { under: FRAME_MS, note });
  }

  const settled = (spin) => `SpinStarted(spin=${spin}, cols=8) -> SpinSettled`;
  for (const { spin, name } of SPINS) await timeFrames(`8×6, ${name}`, settled(spin - 1), settled(spin));

  await page.getByRole("combobox", { name: "Preset" }).selectOption({ label: "clusters" });
  await page.getByRole("textbox", { name: "Scatters" }).waitFor();
  await page.getByRole("textbox", { name: "Round" }).fill(String(tumblingRound()));
  await page.getByRole("button", { name: "Spin", exact: true }).click();
  await page.getByRole("button", { name: "Pause" }).click();
  await timeFrames("7×7, a spin and three tumbles", "RoundStarted", "SymbolsFell(tumble=3)");

  const draws = async () => Number(await viewport.getAttribute("data-draws"));
  const before = await draws();
  await page.waitForTimeout(2_000);
  report("draws in 2 s of pause", (await draws()) - before, "", { under: 1 });
}

await inStudio(measure);
