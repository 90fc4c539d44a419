// Edits to a draft's strips.
import { finderOf, type Draft } from "../../../engine/config/index.ts";
import { InputError, unknown } from "../../../engine/input/index.ts";

export type Strips = readonly (readonly string[])[];
export type SetName = "base" | "free";

/** A strip as it is typed: a symbol on each line, in any letter case. `name` is the strip's, for a fault. */
export function stripFrom(text: string, ids: readonly string[], name: string): string[] {
  const find = finderOf(ids);
  const words = text.split("\n").map((line) => line.trim());
  if (!words.some(Boolean)) throw new InputError(`${name}: a strip needs at least one symbol.`);
  return words.flatMap((word, stop) => {
    if (word === "") return [];
    const id = find(word);
    if (id === undefined) throw new InputError(`${name}, stop ${stop}: ${unknown("symbol", word, ids)}`);
    return [id];
  });
}

export function countsOn(strip: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of strip) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** Every set of strips and every payline is cut to so many reels, or goes on as it ends. */
export function withReels(draft: Draft, reels: number): Draft {
  const resized = (list: readonly unknown[]): unknown[] =>
    Array.from({ length: reels }, (_, col) => list[col] ?? list.at(-1));
  const sets = Object.entries(draft.strips as Record<SetName, Strips | undefined>);
  return {
    ...draft,
    strips: Object.fromEntries(sets.map(([name, strips]) => [name, strips && resized(strips)])),
    paylines: (draft.paylines as unknown[][] | undefined)?.map(resized),
  };
}
