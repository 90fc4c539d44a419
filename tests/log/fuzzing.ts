// What the fuzz tests damage their inputs with, and what they ask of those that are still read.
import { InputError, type Log } from "arcana-engine";
import fc from "fast-check";
import { expect } from "vitest";
import { ofType } from "../../engine/events/turns.ts";
import { compose, explain, sceneAt } from "../../engine/view/index.ts";
import { atTime, stagesOf, straysIn } from "../viewport/stage.ts";

export const numRuns = Number(process.env.FUZZ_RUNS ?? 60);

/** What a reader gives, or nothing where it refuses with a plain error. */
export function orRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}

/** Reduces and words every event, explains and draws those around `near`, and gives the faults of its views. */
export function draw(log: Log, near: readonly number[] = []) {
  const stages = stagesOf(log);
  for (const stage of stages) {
    const { vocabulary, look, turn, states, timeline } = stage;
    const watched = ({ seq }) => seq % 40 === 0 || near.some((at) => Math.abs(seq - at) < 4);
    const middles = timeline.clips.filter(({ event }) => watched(event)).map(({ start, end }) => (start + end) / 2);
    const overlays = look.overlays.map(({ id }) => id);
    const shown = [
      ...[timeline.duration, ...middles].map((ms) => compose(sceneAt(atTime(stage, ms), look, { overlays }))),
      ...turn.map((event) => watched(event) && explain(event, { turn, before: states.after(event.seq - 1) }, look)),
      ...turn.map((event) => vocabulary.describe(event)),
    ];
    expect(straysIn(shown)).toEqual([]);
  }
  return stages[0]?.look.faults ?? [];
}

export const odd = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: 0, max: 9 }) },
  fc.constantFrom(-1, 0.5, 100, 2 ** 31, Number.MAX_SAFE_INTEGER, "KING", "T_DEATH", "FEATURE_DEATH", "__proto__"),
  fc.jsonValue({ maxDepth: 1 }),
  fc.constant(undefined),
);

/** The value with one part replaced. `picks` choose the way down to it. */
export function edited(value: unknown, [pick, ...picks]: number[], replacement: unknown): unknown {
  const keys = typeof value === "object" && value ? Object.keys(value).filter((key) => key !== "seq") : [];
  if (pick === undefined || keys.length === 0) return replacement;
  const key = keys[pick % keys.length]!;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value! }, {
    [key]: edited(value![key as never], picks, replacement),
  });
}

export const textOf = (values: unknown[]) => values.map((value) => JSON.stringify(value)).join("\n");

/** An event's index. Each type is as likely as any other. */
export const eventIn = ({ events }: Log) =>
  fc
    .constantFrom(...new Set(events.map(({ type }) => type)))
    .chain((type) => fc.constantFrom(...ofType(events, type).map(({ seq }) => seq - 1)));
