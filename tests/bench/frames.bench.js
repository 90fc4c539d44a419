// Whole frames of the studio, on the stress reel's 8×6 spins, in Chromium.
import { inStudio } from "./in-studio.js";
import { percentile, report } from "./measure.js";

const FRAME_MS = 16.7;
const SPINS = [
  { spin: 7, name: "24 clusters" },
  { spin: 8, name: "every symbol paying" },
];

/**
 * Runs in the page. Steps one frame, and times it from the key to the pixels: the scene, the drawing, the panels,
 * layout and paint. A canvas draws lazily, so a pixel is read back.
 */
async function timeFrame() {
  const probe = (window.probe ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  // A task runs only once the frame has been painted.
  await scheduler.postTask(() => undefined, { priority: "user-blocking" });
  probe.drawImage(document.querySelector("[role=img] canvas"), 0, 0, 1, 1, 0, 0, 1, 1);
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
  await page.getByRole("button", { name: "Stress reel", exact: true }).click();
  await page.getByRole("button", { name: "Pause" }).click();
  const viewport = page.getByRole("img", { name: "Viewport" });

  for (const { spin, name } of SPINS) {
    const end = await seek(page, `SpinStarted(spin=${spin}, cols=8) -> SpinSettled`);
    await seek(page, `SpinStarted(spin=${spin - 1}, cols=8) -> SpinSettled`);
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
    report(`8×6, ${name}: frame, 95th percentile`, at(0.95, "ms"), "ms", { under: FRAME_MS, note });
  }

  const draws = async () => Number(await viewport.getAttribute("data-draws"));
  const before = await draws();
  await page.waitForTimeout(2_000);
  report("draws in 2 s of pause", (await draws()) - before, "", { under: 1 });
}

await inStudio(measure);
