import { EARLY_AND_AWAITED, isEarlyAndAwaited } from "../declare/cue.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { InputError } from "../input/errors.ts";
import { sameJson } from "../input/same-json.ts";
import type { Cue, CueSheet, Override, Timing } from "./cue-sheet.ts";
import { FALLBACK_CUE, editedName, freeName, isBuiltInSheet, sheetsOf, soundOf } from "./sheets.ts";
import type { Clip } from "./timeline.ts";

/** The part of a log's header that says how it is timed. */
export interface Timings {
  readonly cues?: CueSheet | undefined;
  readonly overrides?: readonly Override[] | undefined;
}

/** Whether an edit is for the clip's own event, or for every event that its cue matches. */
export type Scope = "event" | "all";

export function sheetOf({ cues }: Timings, vocabulary: Vocabulary): CueSheet {
  return cues ?? sheetsOf(vocabulary).normal;
}

export function retime(
  vocabulary: Vocabulary,
  timings: Timings,
  clip: Clip,
  change: Partial<Timing>,
  scope: Scope,
): Timings {
  if (("delay" in change || "wait" in change) && isEarlyAndAwaited({ ...clip.cue, ...change })) {
    throw new InputError(`“${clip.cue.name}”: ${EARLY_AND_AWAITED}`);
  }
  const pinned = timings.overrides?.find((override) => isFor(override, clip));
  if (scope === "event") return pin(vocabulary, timings, clip, { ...pinned, ...change });
  // The clip in hand follows the edit, even where it had a timing of its own.
  const kept = Object.entries(pinned ?? {}).filter(([key]) => !(key in change));
  return editCue(vocabulary, pin(vocabulary, timings, clip, Object.fromEntries(kept)), clip, change);
}

export function clearOverride(vocabulary: Vocabulary, timings: Timings, clip: Clip): Timings {
  return pin(vocabulary, timings, clip, {});
}

/** Moves a clip's own timing into the sheet, for every event that its cue matches. */
export function shareOverride(vocabulary: Vocabulary, timings: Timings, clip: Clip): Timings {
  const { delay, duration, easing, stagger, wait } = clip.cue;
  return retime(vocabulary, timings, clip, { delay, duration, easing, stagger, wait }, "all");
}

/** Changes a clip's cue in the sheet. An event that had only the fallback gets a cue for its type. */
export function editCue(vocabulary: Vocabulary, timings: Timings, { cue, event }: Clip, change: Partial<Cue>): Timings {
  const { cues } = sheetOf(timings, vocabulary);
  if (!cues.some(({ name }) => name === cue.name)) {
    return addCue(vocabulary, timings, { ...FALLBACK_CUE, name: event.type, pattern: event.type, ...change });
  }
  const name = change.name ?? cue.name;
  // A stock sound goes by the cue's name, and must not be lost with it.
  const sound = name === cue.name ? undefined : soundOf(cue, vocabulary);
  const kept = sound === undefined ? {} : { sound };
  return {
    cues: edited(
      vocabulary,
      timings,
      cues.map((other) => (other.name === cue.name ? { ...other, ...kept, ...change } : other)),
    ),
    overrides: timings.overrides?.map((override) =>
      override.cue === cue.name ? { ...override, cue: name } : override,
    ),
  };
}

export function addCue(vocabulary: Vocabulary, timings: Timings, cue: Cue): Timings {
  const { cues } = sheetOf(timings, vocabulary);
  const name = freeName(
    cue.name,
    cues.map((other) => other.name),
  );
  return { cues: edited(vocabulary, timings, [...cues, { ...cue, name }]), overrides: timings.overrides };
}

export function removeCue(vocabulary: Vocabulary, timings: Timings, name: string): Timings {
  return {
    cues: edited(
      vocabulary,
      timings,
      sheetOf(timings, vocabulary).cues.filter((cue) => cue.name !== name),
    ),
    overrides: orNone(timings.overrides?.filter(({ cue }) => cue !== name)),
  };
}

/** A built-in sheet's name always means that sheet, so an edited one takes another. */
function edited(vocabulary: Vocabulary, timings: Timings, cues: readonly Cue[]): CueSheet {
  const sheet = sheetOf(timings, vocabulary);
  return { ...sheet, name: isBuiltInSheet(sheet.name) ? editedName(sheet.name) : sheet.name, cues };
}

const TIMING_KEYS = ["delay", "duration", "easing", "stagger", "wait"] as const;

/** Sets a clip's override to the part of `timing` that differs from its cue. */
function pin(vocabulary: Vocabulary, timings: Timings, clip: Clip, timing: Partial<Timing>): Timings {
  const cue = sheetOf(timings, vocabulary).cues.find(({ name }) => name === clip.cue.name) ?? FALLBACK_CUE;
  const differing = TIMING_KEYS.filter((key) => timing[key] !== undefined && !sameJson(timing[key], cue[key]));
  const override = {
    seq: clip.event.seq,
    cue: cue.name,
    ...Object.fromEntries(differing.map((key) => [key, timing[key]])),
  };
  const others = timings.overrides?.filter((other) => !isFor(other, clip)) ?? [];
  const overrides = differing.length > 0 ? [...others, override].sort((a, b) => a.seq - b.seq) : others;
  return { cues: timings.cues, overrides: orNone(overrides) };
}

function isFor({ seq, cue }: Override, clip: Clip): boolean {
  return seq === clip.event.seq && cue === clip.cue.name;
}

function orNone(overrides: readonly Override[] | undefined): readonly Override[] | undefined {
  return overrides?.length ? overrides : undefined;
}
