import type { Listed } from "./index.ts";
import { jumpFor, PLAYHEAD } from "./playhead.ts";

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+(?:\.\d+)?/gu) ?? [];

/** Typed words that an action may lack, as nobody remembers which of them its name has. */
const SMALL_WORDS = new Set(["a", "an", "as", "for", "from", "in", "into", "my", "of", "on", "the", "this", "to"]);

/** Those in which each typed word starts a word, in any order. A name counts for more than its group or other words. */
export function search(all: readonly Listed[], text: string): Listed[] {
  const typed = wordsOf(text);
  const jump = jumpFor(text);
  const found = all
    .map((one) => ({ one, distance: distanceOf(one, typed) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance)
    .map(({ one }) => one);
  return jump ? [{ group: PLAYHEAD.title, action: jump }, ...found] : found;
}

function distanceOf({ group, action }: Listed, typed: readonly string[]): number {
  const name = wordsOf(action.name);
  const others = wordsOf(`${group} ${action.also ?? ""}`);
  const distances = typed.map((part) => {
    if (name.includes(part)) return 0;
    if (name.some((word) => word.startsWith(part))) return 1;
    if (SMALL_WORDS.has(part) && typed.some((word) => !SMALL_WORDS.has(word))) return 2;
    return others.some((word) => word.startsWith(part)) ? 3 : Infinity;
  });
  if (typed.length === 0) return 0;
  // Of equals, the name that starts as the text does comes first, then one that quotes no replay, and then the shortest.
  const start = name[0]!.startsWith(typed[0]!) ? 0 : 0.5;
  const quotes = action.name.includes("“") ? 0.25 : 0;
  return distances.reduce((sum, distance) => sum + distance, start + quotes + name.length / 100);
}
