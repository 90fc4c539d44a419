/** An index into each of two lists. One is absent where the other's entry has no counterpart. */
export type IndexPair = readonly [a: number | undefined, b: number | undefined];

/** A key for each entry, from the strictest to the loosest. Entries without one are not matched by it. */
export type Keys = readonly (string | undefined)[];

/**
 * Lines two lists up, keeping their order. Entries are matched by their first key, what lies between those matches by
 * the second, and so on. It takes n log n steps, however little the lists share.
 */
export function align(a: readonly Keys[], b: readonly Keys[]): IndexPair[] {
  const pairs: IndexPair[] = [];
  const levels = (a[0] ?? b[0])?.length ?? 0;

  function alignRange(level: number, fromA: number, toA: number, fromB: number, toB: number): void {
    if (level === levels || fromA === toA || fromB === toB) {
      for (let at = fromA; at < toA; at++) pairs.push([at, undefined]);
      for (let at = fromB; at < toB; at++) pairs.push([undefined, at]);
      return;
    }
    const keysIn = (list: readonly Keys[], from: number, to: number): Keys =>
      list.slice(from, to).map((keys) => keys[level]);
    let [nextA, nextB] = [fromA, fromB];
    for (const [atA, atB] of longestRise(candidates(keysIn(a, fromA, toA), keysIn(b, fromB, toB)))) {
      alignRange(level + 1, nextA, fromA + atA, nextB, fromB + atB);
      pairs.push([fromA + atA, fromB + atB]);
      [nextA, nextB] = [fromA + atA + 1, fromB + atB + 1];
    }
    alignRange(level + 1, nextA, toA, nextB, toB);
  }

  alignRange(0, 0, a.length, 0, b.length);
  return pairs;
}

type Match = readonly [a: number, b: number];

/** The n-th entry with a key in one list, and the n-th with that key in the other. */
function candidates(a: Keys, b: Keys): Match[] {
  const places = new Map<string | undefined, number[]>();
  for (let at = b.length - 1; at >= 0; at--) {
    if (!places.has(b[at])) places.set(b[at], []);
    places.get(b[at])!.push(at);
  }
  places.delete(undefined);
  return a.flatMap((key, at) => {
    const other = places.get(key)?.pop();
    return other === undefined ? [] : [[at, other] as const];
  });
}

/** The most matches that do not cross, by patience sorting. */
function longestRise(matches: readonly Match[]): Match[] {
  const ends: number[] = [];
  const before = matches.map(([, b], at) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (matches[ends[middle]!]![1] < b) low = middle + 1;
      else high = middle;
    }
    ends[low] = at;
    return ends[low - 1];
  });
  const rise: Match[] = [];
  for (let at = ends.at(-1); at !== undefined; at = before[at]) rise.push(matches[at]!);
  return rise.reverse();
}
