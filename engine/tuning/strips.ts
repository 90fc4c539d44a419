// Where on a strip its stops come and go. Stacks stay whole where they can, and symbols that are kept apart stay apart.

type Strip = readonly string[];

export interface StripEdit {
  /** On the strip as the edits before it left it, from 0. */
  readonly stop: number;
  /** A swap has both. */
  readonly removed?: string;
  readonly added?: string;
}

/** A strip that gains, or loses, this many stops of each symbol. `rows` of it show at once. */
export function editStrip(
  strip: Strip,
  gains: ReadonlyMap<string, number>,
  rows: number,
): { strip: string[]; edits: StripEdit[] } {
  const each = (sign: number): string[] =>
    [...gains].flatMap(([symbol, gain]) => Array.from({ length: sign * gain }, () => symbol));
  const edited = [...strip];
  const edits: StripEdit[] = [];
  const toAdd = each(1);
  for (const removed of each(-1)) {
    const stop = stopToRemove(edited, removed, rows);
    edited.splice(stop, 1);
    const added = toAdd.find((symbol) => fits(edited, stop, symbol, rows));
    if (added !== undefined) edited.splice(stop, 0, ...toAdd.splice(toAdd.indexOf(added), 1));
    edits.push({ stop, removed, ...(added !== undefined && { added }) });
  }
  for (const added of toAdd) {
    const stop = placeToAdd(edited, added);
    edited.splice(stop, 0, added);
    edits.push({ stop, added });
  }
  return { strip: edited, edits };
}

/** A strip wraps round. */
function symbolAt(strip: Strip, stop: number): string {
  return strip.at(stop % strip.length)!;
}

function stopsOf(strip: Strip, symbol: string): number[] {
  return [...strip.keys()].filter((stop) => strip[stop] === symbol);
}

/** How many stops in a row, with this one, hold its symbol. */
function stackAt(strip: Strip, stop: number): number {
  let height = 1;
  for (const way of [1, -1]) {
    for (let next = stop + way; height < strip.length && symbolAt(strip, next) === strip[stop]; next += way) height++;
  }
  return height;
}

function isStacked(strip: Strip, symbol: string): boolean {
  return stopsOf(strip, symbol).some((stop) => stackAt(strip, stop) > 1);
}

/** How many stops lie between the gap before `place` and the nearest of a symbol. */
function clearanceAt(strip: Strip, place: number, symbol: string): number {
  let clear = 0;
  const isClear = (): boolean => ![place + clear, place - 1 - clear].some((stop) => symbolAt(strip, stop) === symbol);
  while (clear < strip.length && isClear()) clear++;
  return clear;
}

function splitsStack(strip: Strip, place: number): boolean {
  return symbolAt(strip, place - 1) === symbolAt(strip, place);
}

/** The first of the stops whose faults are least. Each fault outweighs all that follow it. */
function leastAtFault(stops: readonly number[], faultsOf: (stop: number) => readonly number[]): number {
  const rated = stops.map((stop) => ({ stop, faults: faultsOf(stop) }));
  return rated.reduce((best, next) => {
    const first = next.faults.findIndex((fault, at) => fault !== best.faults[at]);
    return first >= 0 && next.faults[first]! < best.faults[first]! ? next : best;
  }).stop;
}

/** One that stands alone, or else one of the tallest stack. */
function stopToRemove(strip: Strip, symbol: string, rows: number): number {
  return leastAtFault(stopsOf(strip, symbol), (stop) => {
    const height = stackAt(strip, stop);
    const joins = height === 1 && symbolAt(strip, stop - 1) === symbolAt(strip, stop + 1);
    return [Number(joins), height === 1 ? -Infinity : -height, crowdingWithout(strip, stop, rows)];
  });
}

/** The like symbols that could show together once a stop is gone, and could not before. Rare ones count most. */
function crowdingWithout(strip: Strip, stop: number, rows: number): number {
  let crowding = 0;
  for (let above = stop - rows + 1; above < stop; above++) {
    const symbol = symbolAt(strip, above);
    if (symbol === symbolAt(strip, above + rows)) crowding += 1 / stopsOf(strip, symbol).length;
  }
  return crowding;
}

/** Whether a symbol may take a place that has come free. */
function fits(strip: Strip, place: number, symbol: string, rows: number): boolean {
  const clearance = clearanceAt(strip, place, symbol);
  if (isStacked(strip, symbol)) return clearance === 0 && !splitsStack(strip, place);
  return clearance >= Math.max(1, rows - 1) && !splitsStack(strip, place);
}

/** A symbol that comes in stacks adds to its shortest. Any other goes between stacks, as far from its like as it can. */
function placeToAdd(strip: Strip, symbol: string): number {
  if (isStacked(strip, symbol)) return leastAtFault(stopsOf(strip, symbol), (stop) => [stackAt(strip, stop)]);
  return leastAtFault([...strip.keys()], (place) => [
    Number(splitsStack(strip, place)),
    -clearanceAt(strip, place, symbol),
  ]);
}
