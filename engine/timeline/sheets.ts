import { freeze } from "immer";
import type { DefaultCue, StockEffect } from "../declare/cue.ts";
import type { Operation } from "../declare/operations.ts";
import { stripsOn } from "../declare/strips.ts";
import type { EventKind } from "../events/kind.ts";
import { BUILT_IN_TYPES, type Vocabulary } from "../events/vocabulary.ts";
import { CUE_FORMAT, type Cue, type CueSheet } from "./cue-sheet.ts";

/** For an event that declares no cues, by its first operation. */
const SUITED: Readonly<Record<Operation["op"], { effect: StockEffect; lane?: string; duration?: number }>> = {
  place: { effect: "convert" },
  land: { effect: "drop", lane: "Reels", duration: 150 },
  clear: { effect: "vanish" },
  move: { effect: "move" },
  hold: { effect: "outline" },
  release: { effect: "flash" },
  attach: { effect: "flash", duration: 250 },
  resize: { effect: "grow", duration: 700 },
  mark: { effect: "outline" },
  unmark: { effect: "flash" },
  meter: { effect: "meter", lane: "Meters" },
  value: { effect: "choose", duration: 600 },
  spinsLeft: { effect: "caption", lane: "Meters", duration: 600 },
  win: { effect: "win", lane: "Wins", duration: 500 },
};

function defaultCuesOf({ declaration, does: [first] }: EventKind): readonly DefaultCue[] {
  if (declaration.cues?.length) return declaration.cues;
  if (first && "of" in first && first.of.look === "cover")
    return [{ effect: first.op === "mark" ? "cover" : "uncover" }];
  return [first ? SUITED[first.op] : { effect: "flash" }];
}

/** `name`, or else "name 2", "name 3" and so on. */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let count = 2; taken.includes(free); count++) free = `${name} ${count}`;
  return free;
}

/** By name, how the kernel's cues differ where reels spin through strips. A reel springs back by itself, and so needs no settling. */
const ON_STRIPS: Readonly<Record<string, Partial<DefaultCue> | null>> = {
  "paid spin": { duration: 400 },
  "free spin": { duration: 450 },
  reel: { effect: "spin", duration: 200 },
  settle: null,
  "reel stop sound": { delay: 60 },
  multiplier: { duration: 350 },
  "no win": { duration: 200 },
  "round ends": { duration: 150 },
};

function onStrips(cue: DefaultCue): DefaultCue[] {
  const change = ON_STRIPS[cue.name!];
  return change === null ? [] : [{ ...cue, ...change } as DefaultCue];
}

function normalSheetOf({ kinds, config }: Vocabulary): CueSheet {
  const hasStrips = stripsOn(config, 0).length > 0;
  const cuesOf = (type: string, kind: EventKind): readonly DefaultCue[] =>
    hasStrips && BUILT_IN_TYPES.includes(type) ? defaultCuesOf(kind).flatMap(onStrips) : defaultCuesOf(kind);
  const names: string[] = [];
  const cues = [...kinds].flatMap(([type, kind]) =>
    cuesOf(type, kind).map((cue, at): Cue => {
      const {
        when,
        effect,
        lane = "Feature",
        delay = 0,
        duration = 400,
        easing = "linear",
        stagger = 0,
        wait = at === 0,
      } = cue;
      const name = freeName(cue.name ?? type, names);
      names.push(name);
      const sequence = effect === "sequence" && { sequence: name };
      return {
        name,
        pattern: when ? `${type}(${when})` : type,
        effect,
        ...sequence,
        lane,
        delay,
        duration,
        easing,
        stagger,
        wait,
      };
    }),
  );
  return { format: CUE_FORMAT, version: 1, name: "normal", cues };
}

const TURBO_SCALE = 0.4;

function hurried(cue: Cue): Cue {
  const scale = (ms: number): number => Math.round(ms * TURBO_SCALE);
  return { ...cue, delay: scale(cue.delay), duration: scale(cue.duration), stagger: scale(cue.stagger) };
}

export const BUILT_IN_SHEETS = ["normal", "turbo"] as const;

type Sheets = Readonly<Record<(typeof BUILT_IN_SHEETS)[number], CueSheet>>;

const made = new WeakMap<Vocabulary, Sheets>();

/** The sheets that a game's default cues make. */
export function sheetsOf(vocabulary: Vocabulary): Sheets {
  if (!made.has(vocabulary)) {
    const normal = normalSheetOf(vocabulary);
    made.set(vocabulary, freeze({ normal, turbo: { ...normal, name: "turbo", cues: normal.cues.map(hurried) } }, true));
  }
  return made.get(vocabulary)!;
}

export function isBuiltInSheet(name: string): name is keyof Sheets {
  return (BUILT_IN_SHEETS as readonly string[]).includes(name);
}

export function builtInSheet(name: string, vocabulary: Vocabulary): CueSheet | undefined {
  return isBuiltInSheet(name) ? sheetsOf(vocabulary)[name] : undefined;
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
