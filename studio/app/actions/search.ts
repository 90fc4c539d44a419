import type { Listed } from "./index.ts";

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+(?:\.\d+)?/gu) ?? [];

/** Those in which each typed word starts a word, in any order. A name counts for more than its group or other words. */
export function search(all: readonly Listed[], text: string): Listed[] {
  const typed = wordsOf(text);
  return all
    .map((one) => ({ one, distance: distanceOf(one, typed) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance)
    .map(({ one }) => one);
}

function distanceOf({ group, action }: Listed, typed: readonly string[]): number {
  const name = wordsOf(action.name);
  const others = wordsOf(`${group} ${action.also ?? ""}`);
  const distances = typed.map((part) => {
    const starts = (word: string): boolean => word.startsWith(part);
    if (name.some(starts)) return (name.includes(part) ? 0 : 1) + (starts(name[0]!) ? 0 : 2);
    return others.some(starts) ? 5 : Infinity;
  });
  return distances.reduce((sum, distance) => sum + distance, 0);
}
