// The studio with 100,000 and 1,000,000 events in one replay, in Chromium.
import { join } from "node:path";
import { inStudio } from "./in-studio.js";
import { percentile, report, timeCommand, timeReading } from "./measure.js";

const SEEKS = 1_000;
/** A round of `lines` has a little more than this many events. */
const EVENTS_A_ROUND = 10;

/** Runs in the page. From the click in the library to the frame after the viewport has drawn the replay. */
async function timeOpening(name) {
  const slider = () => document.querySelector("[aria-label=Playhead]");
  const length = slider().max;
  const start = performance.now();
  document.querySelector(`[aria-label^="Open ${name}"]`).click();
  while (slider().max === length) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

/** Runs in the page. A seek is timed through its state, scene, drawing and panels, which take one microtask. */
async function timeSeeks(count) {
  const slider = document.querySelector("[aria-label=Playhead]");
  const seek = async (position) => {
    const start = performance.now();
    slider.value = position;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await Promise.resolve();
    const ms = performance.now() - start;
    await new Promise(requestAnimationFrame);
    return ms;
  };
  const times = [];
  // Multiples of the golden ratio are spread as evenly as random places, and are the same in every run.
  for (let at = 1; at <= count; at++) times.push(await seek(((at * 0.6180339887) % 1) * slider.max));
  // The list and the timeline end up as they began only if they come the same way.
  for (const position of [slider.max, 3]) await seek(position);
  return times;
}

/** Runs in the page. The time between frames, while each one scrolls a third of the list's height. */
async function timeScrolling() {
  const list = document.querySelector("[aria-label=Events]");
  list.scrollTop = list.scrollHeight / 2;
  const stamps = [];
  for (let frame = 0; frame < 240; frame++) {
    stamps.push(await new Promise(requestAnimationFrame));
    list.scrollTop += list.clientHeight / 3;
  }
  return stamps.slice(1).map((stamp, at) => stamp - stamps[at]);
}

/** What a leak would raise. RxJS subscriptions are found on the heap, by a field that only they have. */
async function census(page, devtools) {
  await page.waitForTimeout(500);
  await devtools.send("HeapProfiler.collectGarbage");
  // Nodes in the page. Those outside it are Svelte's templates, made once each, when first used.
  const nodes = await page.evaluate(() => document.evaluate("count(//node())", document).numberValue);
  const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const { result: prototype } = await devtools.send("Runtime.evaluate", { expression: "Object.prototype" });
  const { objects } = await devtools.send("Runtime.queryObjects", { prototypeObjectId: prototype.objectId });
  const { result: open } = await devtools.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: `function () { return this.filter((it) => Object.hasOwn(it, "_finalizers") && !it.closed).length }`,
  });
  await devtools.send("Runtime.releaseObject", { objectId: objects.objectId });
  const textures = Number(await page.getByRole("img", { name: "Viewport" }).getAttribute("data-textures"));
  return { "DOM nodes": nodes, "event listeners": jsEventListeners, textures, subscriptions: open.value };
}

async function measure(page, folder, events) {
  const size = events.toLocaleString("en-US");
  const button = (name) => page.getByRole("button", { name });
  const checked = () => page.getByText("matches this engine").waitFor();
  const file = join(folder, `long-${events}-events.arcana.jsonl`);
  timeCommand("play", "--rounds", String(events / EVENTS_A_ROUND), "--out", file);

  const parsedBefore = timeReading("parse", file);
  const chooser = page.waitForEvent("filechooser");
  await button("Import").click();
  const importing = performance.now();
  await (await chooser).setFiles(file);
  await button(`long-${events}-events`).waitFor();
  await page.getByText("saved", { exact: true }).waitFor();
  const length = Number(await page.getByRole("slider", { name: "Playhead" }).getAttribute("max"));
  const seconds = (performance.now() - importing) / 1000;
  report(`${size}: import and save`, seconds, "s", { note: `${length} events` });

  await button(/^Library/).click();
  await button("Open A tour").click();
  await page.reload();
  await button(/^Library/).click();
  report(`${size}: open to first picture`, await page.evaluate(timeOpening, `long-${events}-events`), "ms", {
    under: 2_000,
  });
  await checked();
  // Only now is the page idle again. A short log's time is mostly the worker's start, so it has no target.
  const bare = (parsedBefore + timeReading("parse", file)) / 2;
  report(`${size}: that import`, seconds / bare, "× parse", events < 1_000_000 ? {} : { under: 2.5 });

  const devtools = await page.context().newCDPSession(page);
  await page.mouse.move(0, 0);
  await page.evaluate(timeSeeks, 1);
  const before = await census(page, devtools);
  const seeks = await page.evaluate(timeSeeks, SEEKS);
  report(`${size}: seek with every panel, 95th pct.`, percentile(seeks, 0.95), "ms", {
    under: 16,
    note: `median ${percentile(seeks, 0.5).toFixed(1)}`,
  });
  for (const [name, count] of Object.entries(await census(page, devtools))) {
    report(`${size}: ${name} gained in ${SEEKS} seeks`, count - before[name], "", {
      under: 1,
      note: `from ${before[name]}`,
    });
  }

  const frames = await page.evaluate(timeScrolling);
  report(`${size}: scrolling frame, 95th percentile`, percentile(frames, 0.95), "ms", {
    under: 20,
    note: "16.7 is every frame",
  });

  const filter = page.getByRole("combobox", { name: "Filter" });
  const searching = performance.now();
  await filter.fill("*(col>=0)");
  await page.getByText(/^[\d,]+ matches$/).waitFor();
  report(`${size}: search`, (performance.now() - searching) / 1000, "s");
  await filter.fill("");
}

await inStudio(async (page, folder) => {
  for (const events of [100_000, 1_000_000]) await measure(page, folder, events);
});
