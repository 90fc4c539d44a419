import { tick } from "svelte";
import { on } from "svelte/events";
import { PANES } from "../models/screen.svelte.ts";
import type { Direction } from "../playback/playback.ts";
import type { StepUnit } from "../playback/steps.ts";
import type { Studio } from "./studio.svelte.ts";

export interface Shortcut {
  readonly does: string;
  /** As `KeyboardEvent.key`. Of a pair, the first goes back and the second forwards. */
  readonly keys: readonly [string] | readonly [string, string];
  /** How the list of keys names a row of them. The rest of the row have null. */
  readonly listedAs?: string | null;
  /** It plays the game, which a shared HTML file does not. */
  readonly deals?: true;
  run(studio: Studio, direction: Direction): void;
}

export function step(studio: Studio, unit: StepUnit, direction: Direction): void {
  if (!studio.player.step(unit, direction))
    studio.notices.info(`No feature triggers ${direction > 0 ? "after" : "before"} this event.`);
}

const stepping = (unit: StepUnit, ...keys: [string, string]): Shortcut => ({
  does: `Step ${unit === "event" ? "an" : "a"} ${unit}`,
  keys,
  run: (studio, direction) => step(studio, unit, direction),
});

async function focusFilter({ screen }: Studio): Promise<void> {
  if (!screen.shows("event list")) screen.toggle("event list");
  await tick();
  document.getElementById("filter")?.focus();
}

const SHORTCUTS: readonly Shortcut[] = [
  { does: "Play or pause", keys: [" "], run: ({ dealer }) => dealer.togglePlay() },
  stepping("frame", "ArrowLeft", "ArrowRight"),
  stepping("event", ",", "."),
  stepping("event", "PageDown", "PageUp"),
  stepping("spin", "[", "]"),
  stepping("round", "{", "}"),
  stepping("feature", "F", "f"),
  {
    does: "Run to a breakpoint",
    keys: ["B", "b"],
    run: ({ inspection }, direction) => inspection.runToBreakpoint(direction),
  },
  {
    does: "Go to the start or the end",
    keys: ["Home", "End"],
    run: ({ player }, direction) => player.seek(direction * Infinity),
  },
  { does: "Loop the spin, or stop looping", keys: ["l"], run: ({ retiming }) => retiming.toggleLoop() },
  { does: "Start or end the loop here", keys: ["i", "o"], run: ({ retiming }, end) => retiming.moveLoopEnd(end) },
  { does: "Turn sound on or off", keys: ["m"], run: ({ mixer }) => void (mixer.on = !mixer.on) },
  { does: "Spin", keys: ["s"], deals: true, run: ({ dealer }) => void dealer.spin() },
  { does: "Filter the events", keys: ["/"], run: (studio) => void focusFilter(studio) },
  ...PANES.map((pane, at): Shortcut => ({
    does: "Fold the list, inspector, timeline, force bar",
    listedAs: at === 0 ? `1 to ${PANES.length}` : null,
    keys: [`${at + 1}`],
    run: ({ screen }) => screen.toggle(pane),
  })),
  { does: "Fold every pane", keys: ["0"], run: ({ screen }) => screen.toggleAll() },
  { does: "Let go of the cell, or stop a search", keys: ["Escape"], run: ({ inspection }) => inspection.reset() },
  { does: "List the keys", keys: ["?"], run: (studio) => void (studio.screen.dialog = "keys") },
];

export function shortcutsOf({ watchOnly }: Studio): Shortcut[] {
  return SHORTCUTS.filter(({ deals }) => !(deals && watchOnly));
}

const TYPED_IN = "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";
const TAKES_SPACE = "button, summary, a, input:not([type=range])";

/** Runs the shortcuts, until the function that it returns is called. */
export function listenToKeys(studio: Studio): () => void {
  // Not by `:focus-visible`, which any key turns on.
  let clicked = false;
  const stops = [
    on(window, "pointerdown", () => (clicked = true), { capture: true }),
    on(window, "keydown", (event) => {
      if (event.key === "Tab") clicked = false;
      if (!isForTheBrowser(event) && !isForTheFocus(event, clicked)) runShortcut(studio, event);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

/** Many keyboards need Option, or AltGr, which comes as Ctrl with Alt, to type a sign such as `[`. */
function isForTheBrowser({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return metaKey || (altKey ? !/^\p{P}$/u.test(key) : ctrlKey);
}

/** A control that was only clicked gives up the keys that work it: the hand that clicked it is on the pointer. */
function isForTheFocus({ key, target, defaultPrevented }: KeyboardEvent, clicked: boolean): boolean {
  const focused = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  // Not by the target: the focus leaves a dialog when the control that had it is removed or disabled.
  if (defaultPrevented || focused(TYPED_IN) || document.querySelector(":modal")) return true;
  if ((key === "Escape" || key === " ") && document.querySelector(":popover-open")) return true;
  if (key.startsWith("Arrow") && focused("select, input[type=radio]")) return true;
  return !clicked && (focused("select") || (key === " " && focused(TAKES_SPACE)));
}

function runShortcut(studio: Studio, event: KeyboardEvent): void {
  const shortcut = shortcutsOf(studio).find(({ keys }) => keys.includes(event.key));
  const showsReplay = !["Simulate", "Config", "Books"].includes(studio.screen.view);
  if (!shortcut || !(showsReplay || event.key === "?")) return;
  event.preventDefault();
  // A key that is held down goes on stepping, but spins or toggles only once.
  if (event.repeat && shortcut.keys.length === 1) return;
  shortcut.run(studio, event.key === shortcut.keys.at(-1) ? 1 : -1);
}
