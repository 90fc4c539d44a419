import { ease } from "../declare/easing.ts";
import type { Position } from "../declare/position.ts";
import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { matchesIn } from "../pattern/match.ts";
import { parsePattern } from "../pattern/parse.ts";
import { PatternError, type Pattern } from "../pattern/pattern.ts";
import type { Cue, CueSheet, Override } from "./cue-sheet.ts";
import { FALLBACK_CUE, soundOf } from "./sheets.ts";

/** One cue on one event. Times are whole milliseconds from the start of the turn. */
export interface Clip {
  readonly event: AnyEvent;
  /** With the event's override, if it has one, laid over it. */
  readonly cue: Cue;
  readonly overridden: boolean;
  readonly cells: readonly Position[];
  /** The name of what it plays. */
  readonly sound: string | undefined;
  /** Where its event starts, which its delay is counted from. */
  readonly eventStart: number;
  readonly start: number;
  /** Where its last cell ends. Equal to `start` for a marker. */
  readonly end: number;
}

/** A turn laid out in time. An event is current from just after the one before it ends, up to its own end. */
export interface Timeline {
  /** By event, and then in the sheet's order. */
  readonly clips: readonly Clip[];
  readonly duration: number;
  /** The `seq` just before the turn. */
  readonly before: number;
  /** Where each event stops being current. */
  readonly ends: readonly number[];
}

export function compileTimeline(
  turn: Turn,
  vocabulary: Vocabulary,
  sheet: CueSheet,
  overrides: readonly Override[] = [],
): Timeline {
  const before = (turn[0]?.seq ?? 1) - 1;
  const cuesOf = turn.map((): Cue[] => []);
  for (const [at, pattern] of patternsOf(sheet, vocabulary).entries()) {
    for (const { seq } of pattern ? matchesIn(pattern, turn) : []) cuesOf[seq - before - 1]!.push(sheet.cues[at]!);
  }
  const pinned = overrides.filter(({ seq }) => seq > before && seq <= before + turn.length);
  const clips: Clip[] = [];
  const ends: number[] = [];
  let [now, duration, size] = [0, 0, vocabulary.size];
  for (const [at, event] of turn.entries()) {
    const cells = vocabulary.cellsOf(event, size);
    size = vocabulary.sizeAfter(event, size);
    const start = now;
    for (const cue of cuesOf[at]!.length > 0 ? cuesOf[at]! : [FALLBACK_CUE]) {
      const override = pinned.findLast(({ seq, cue: name }) => seq === event.seq && name === cue.name);
      const clip = { ...clipOf(event, cells, start, cue, override), sound: soundOf(cue, vocabulary) };
      clips.push(clip);
      if (clip.cue.wait) now = Math.max(now, clip.end);
      duration = Math.max(duration, clip.end);
    }
    ends.push(now);
  }
  if (ends.length > 0) ends[ends.length - 1] = duration;
  return { clips, duration, before, ends };
}

/** The time at which an event has done its work and the next has not begun. 0 for any `seq` before the turn. */
export function timeOf({ before, ends, duration }: Timeline, seq: number): number {
  return seq <= before ? 0 : (ends[seq - before - 1] ?? duration);
}

/** The event that is current at a time. Of several that end together, the last. */
export function seqAt({ before, ends }: Timeline, ms: number): number {
  if (ms <= 0) return before;
  const ended = ends.findLastIndex((end) => end <= ms) + 1;
  return before + (ends[ended - 1] === ms ? ended : Math.min(ended + 1, ends.length));
}

/** Eased: 0 up to the clip's start, and 1 from its end. */
export function progressOf({ cue, start, end }: Clip, ms: number): number {
  return end === start ? Number(ms >= end) : ease(cue.easing, (ms - start) / (end - start));
}

/** The same for its cell number `at`, which starts that many staggers in. A marker has no stagger. */
export function progressOfCell({ cue, start }: Clip, at: number, ms: number): number {
  return cue.duration === 0 ? Number(ms >= start) : ease(cue.easing, (ms - (start + at * cue.stagger)) / cue.duration);
}

function clipOf(
  event: AnyEvent,
  cells: readonly Position[],
  at: number,
  base: Cue,
  override?: Override,
): Omit<Clip, "sound"> {
  const cue = override ? retimed(base, override) : base;
  // An override may be left early while its cue comes to be waited for, in which case it starts with its event.
  const start = Math.max(cue.wait ? at : 0, at + cue.delay);
  const length = cue.duration === 0 ? 0 : cue.duration + cue.stagger * Math.max(0, cells.length - 1);
  return { event, cue, overridden: override !== undefined, cells, eventStart: at, start, end: start + length };
}

function retimed(cue: Cue, override: Override): Cue {
  const { delay = cue.delay, duration = cue.duration, stagger = cue.stagger } = override;
  return { ...cue, delay, duration, stagger, easing: override.easing ?? cue.easing, wait: override.wait ?? cue.wait };
}

type Patterns = readonly (Pattern | undefined)[];

const parsed = new WeakMap<CueSheet, WeakMap<Vocabulary, Patterns>>();

/** A cue for an event that the game no longer has matches nothing, so a sheet outlives a change to the rules. */
function patternsOf(sheet: CueSheet, vocabulary: Vocabulary): Patterns {
  if (!parsed.has(sheet)) parsed.set(sheet, new WeakMap());
  const known = parsed.get(sheet)!;
  const patterns = known.get(vocabulary) ?? sheet.cues.map(({ pattern }) => patternOrNone(pattern, vocabulary));
  known.set(vocabulary, patterns);
  return patterns;
}

function patternOrNone(text: string, vocabulary: Vocabulary): Pattern | undefined {
  try {
    return parsePattern(text, vocabulary, { anySymbol: true });
  } catch (error) {
    if (error instanceof PatternError) return undefined;
    throw error;
  }
}
