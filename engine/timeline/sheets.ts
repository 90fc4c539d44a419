import { freeze } from "immer";
import type { DefaultCue, StockEffect } from "../declare/cue.ts";
import type { Operation } from "../declare/operations.ts";
import { isStockSound } from "../declare/sound.ts";
import { stripsOn } from "../declare/strips.ts";
import type { EventKind } from "../events/kind.ts";
import { BUILT_IN_TYPES, type Vocabulary } from "../events/vocabulary.ts";
import { shortened } from "../events/wording.ts";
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

const EDITED = ", edited";
/** Of a name that must have room for that, and for a number. */
const LONGEST_EDITED = 80;

/** What a sheet is called once it differs from the one of its name. */
export function editedName(name: string): string {
  return name.endsWith(EDITED) ? name : shortened(name, LONGEST_EDITED) + EDITED;
}

export function uneditedName(name: string): string {
  return name.endsWith(EDITED) ? name.slice(0, -EDITED.length) : name;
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

function cueOf(declared: DefaultCue, type: string, name: string, isFirst: boolean): Cue {
  const { when, effect, lane = "Feature", delay = 0, duration = 400, easing = "linear", stagger = 0 } = declared;
  const { wait = isFirst && delay >= 0, sound, volume, loop } = declared;
  return {
    name,
    pattern: when ? `${type}(${when})` : type,
    effect,
    ...(effect === "sequence" && { sequence: name }),
    ...{ lane, delay, duration, easing, stagger, wait },
    ...(sound !== undefined && !isStockSound(sound) && { sound }),
    ...(volume !== undefined && { volume }),
    ...(loop !== undefined && { loop }),
  };
}

const TURBO_SCALE = 0.4;

function hurried(cue: Cue): Cue {
  const scale = (ms: number): number => Math.round(ms * TURBO_SCALE);
  return { ...cue, delay: scale(cue.delay), duration: scale(cue.duration), stagger: scale(cue.stagger) };
}

export const BUILT_IN_SHEETS = ["normal", "turbo"] as const;

type Sheets = Readonly<Record<(typeof BUILT_IN_SHEETS)[number], CueSheet>>;

interface Defaults {
  readonly sheets: Sheets;
  /** By the cue's name. They stay out of the sheets, whose text is in released logs. */
  readonly stockSounds: ReadonlyMap<string, string>;
}

const made = new WeakMap<Vocabulary, Defaults>();

function makeDefaults({ kinds, config }: Vocabulary): Defaults {
  const hasStrips = stripsOn(config, 0).length > 0;
  const cuesOf = (type: string, kind: EventKind): readonly DefaultCue[] =>
    hasStrips && BUILT_IN_TYPES.includes(type) ? defaultCuesOf(kind).flatMap(onStrips) : defaultCuesOf(kind);
  const cues: Cue[] = [];
  const names: string[] = [];
  const stockSounds = new Map<string, string>();
  for (const [type, kind] of kinds) {
    for (const [at, declared] of cuesOf(type, kind).entries()) {
      const name = freeName(declared.name ?? type, names);
      names.push(name);
      cues.push(cueOf(declared, type, name, at === 0));
      if (declared.sound !== undefined && isStockSound(declared.sound)) stockSounds.set(name, declared.sound);
    }
  }
  const normal: CueSheet = { format: CUE_FORMAT, version: 1, name: "normal", cues };
  const turbo = { ...normal, name: "turbo", cues: cues.map(hurried) };
  return { sheets: freeze({ normal, turbo }, true), stockSounds };
}

function defaultsOf(vocabulary: Vocabulary): Defaults {
  if (!made.has(vocabulary)) made.set(vocabulary, makeDefaults(vocabulary));
  return made.get(vocabulary)!;
}

/** The sheets that a game's default cues make. */
export function sheetsOf(vocabulary: Vocabulary): Sheets {
  return defaultsOf(vocabulary).sheets;
}

/** What a cue plays: the sound that it names, or else the stock sound of the game's own cue of its name. */
export function soundOf({ name, sound }: Pick<Cue, "name" | "sound">, vocabulary: Vocabulary): string | undefined {
  return sound ?? defaultsOf(vocabulary).stockSounds.get(name);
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
