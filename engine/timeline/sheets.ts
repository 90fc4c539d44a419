import { freeze } from "immer";
import type { EventType } from "../events/types.ts";
import { parseCueSheet, type Cue, type CueInput, type CueSheet, type Effect } from "./cue-sheet.ts";

/** A cue of one event type. `when` holds the tests that narrow its pattern. */
type Entry = Omit<CueInput, "pattern"> & { readonly when?: string };

/** Shows an event's change, and makes the next event wait. Stepping by event stops where it ends. */
function step(name: string, effect: Effect, lane: string, duration: number, more?: Partial<Entry>): Entry {
  return { name, effect, lane, duration, wait: true, ...more };
}

/** Plays on under the events that follow. */
function flourish(name: string, effect: Effect, delay: number, duration: number, more?: Partial<Entry>): Entry {
  return { name, effect, lane: "Flourish", delay, duration, ...more };
}

function sound(name: string, delay = 0, more?: Partial<Entry>): Entry {
  return { name: `${name} sound`, lane: "Sound", delay, ...more };
}

const NORMAL: { readonly [Type in EventType]: readonly [Entry, ...Entry[]] } = {
  CreditsAdded: [step("credits", "caption", "Meters", 400, { easing: "out" })],
  RoundStarted: [step("clear", "clear", "Reels", 150, { easing: "in" }), sound("spin")],
  SpinStarted: [
    step("paid spin", "caption", "Reels", 50, { when: "spin=0" }),
    step("free spin", "clear", "Reels", 250, { when: "spin>0", easing: "in" }),
  ],
  ReelLanded: [step("reel", "drop", "Reels", 150), flourish("settle", "settle", 150, 100), sound("reel stop", 150)],
  TarotLanded: [
    step("tarot lands", "card-land", "Reels", 350, { easing: "out" }),
    flourish("tarot dust", "sparkle", 250, 450),
    sound("tarot", 250),
  ],
  FeatureTriggered: [step("trigger", "glow", "Feature", 800), sound("trigger")],
  TriggerSuppressed: [step("suppressed", "dim", "Feature", 500, { easing: "out" })],
  TarotRemoved: [step("tarot leaves", "card-lift", "Feature", 300, { easing: "in-out" })],
  CellRevealed: [
    step("reveal", "reveal", "Feature", 150, { easing: "back" }),
    flourish("wild sparkle", "sparkle", 50, 500, { when: "symbol=WILD" }),
  ],
  WildsRolled: [step("roll wilds", "choose", "Feature", 600)],
  LowChosen: [step("choose low", "choose", "Feature", 600)],
  BondChosen: [step("choose bond", "choose", "Feature", 600)],
  AnchorPlaced: [step("anchor", "anchor", "Feature", 300, { easing: "out" }), sound("anchor", 200)],
  BoxFormed: [step("box", "box", "Feature", 450, { easing: "in-out" })],
  CellConverted: [step("convert", "convert", "Feature", 200), flourish("convert sparkle", "sparkle", 100, 400)],
  MultiplierApplied: [step("multiplier", "multiplier", "Meters", 500, { easing: "in-out" })],
  ModeEntered: [step("mode starts", "mode-enter", "Feature", 1200), sound("mode")],
  CoverPlaced: [step("cover", "cover", "Feature", 100, { easing: "out" })],
  CoverRemoved: [step("cover off", "uncover", "Feature", 200, { easing: "out" })],
  MysteryChosen: [step("choose mystery", "choose", "Feature", 600)],
  CoverFlipped: [step("flip", "flip", "Feature", 150), sound("flip", 75)],
  ClusterFound: [step("mark cluster", "mark", "Feature", 100, { easing: "out" })],
  SlashesRolled: [step("roll slashes", "caption", "Feature", 300, { easing: "out" })],
  ClusterSlashed: [
    step("slash", "slash", "Feature", 400),
    flourish("slash shake", "shake", 100, 200),
    sound("slash", 100),
  ],
  ReapAdded: [step("reap", "reap", "Meters", 200, { easing: "out" })],
  CellRefilled: [step("refill", "reveal", "Reels", 100, { easing: "out" })],
  GridExpanded: [step("grow", "grow", "Feature", 700, { easing: "in-out" }), sound("grow")],
  LineWon: [step("line win", "win", "Wins", 400), sound("line win")],
  WaysWon: [step("ways win", "win", "Wins", 500), sound("ways win")],
  SpinSettled: [
    step("no win", "caption", "Wins", 50, { when: "win=0" }),
    step("count up", "count-up", "Wins", 600, { when: "win>0", easing: "out" }),
  ],
  ModeExited: [step("mode ends", "mode-exit", "Feature", 1200)],
  RoundEnded: [step("round ends", "caption", "Meters", 50)],
  CardAdded: [step("card added", "caption", "Wand", 400, { easing: "out" })],
  CardRemoved: [step("card removed", "caption", "Wand", 400, { easing: "out" })],
  JokerAdded: [step("joker added", "caption", "Wand", 400, { easing: "out" })],
  JokerRemoved: [step("joker removed", "caption", "Wand", 400, { easing: "out" })],
  BonusActivated: [step("bonus on", "caption", "Wand", 400, { easing: "out" })],
  BonusDeactivated: [step("bonus off", "caption", "Wand", 400, { easing: "out" })],
  SpellCast: [step("spell", "spell", "Wand", 450, { easing: "out" })],
  JokerTriggered: [step("joker", "joker", "Wand", 700, { easing: "out" }), sound("joker")],
  TagThresholdDiscovered: [
    step("threshold found", "discovery", "Wand", 1000, { easing: "out" }),
    sound("threshold found"),
  ],
  SpellTypeDiscovered: [
    step("spell type found", "discovery", "Wand", 1000, { easing: "out" }),
    sound("spell type found"),
  ],
  TagPatternDiscovered: [step("pattern found", "discovery", "Wand", 1000, { easing: "out" }), sound("pattern found")],
};

const normal = parseCueSheet({
  name: "normal",
  cues: Object.entries(NORMAL).flatMap(([type, entries]) =>
    entries.map(({ when, ...cue }) => ({ ...cue, pattern: when ? `${type}(${when})` : type })),
  ),
});

const TURBO_SCALE = 0.4;

function hurried(cue: Cue): Cue {
  const scale = (ms: number): number => Math.round(ms * TURBO_SCALE);
  return { ...cue, delay: scale(cue.delay), duration: scale(cue.duration), stagger: scale(cue.stagger) };
}

/** The sheets that ship with the engine. */
export const cueSheets: { readonly normal: CueSheet; readonly turbo: CueSheet } = freeze(
  { normal, turbo: { ...normal, name: "turbo", cues: normal.cues.map(hurried) } },
  true,
);

export function builtInSheet(name: string): CueSheet | undefined {
  return Object.values(cueSheets).find((sheet) => sheet.name === name);
}

/** For an event that no cue of the sheet matches. */
export const FALLBACK_CUE: Cue = Object.freeze({
  name: "(no cue)",
  pattern: "*",
  effect: "flash",
  lane: "Other",
  delay: 0,
  duration: 150,
  easing: "linear",
  stagger: 0,
  wait: true,
});
