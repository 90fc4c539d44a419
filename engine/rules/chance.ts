import { formatPosition } from "../declare/position.ts";
import { countBits, memberAt, membersOf } from "./bits.ts";
import type { Grid } from "./grid.ts";
import { Stream } from "./stream.ts";

/** What a draw can give. */
export interface Odds {
  readonly outcomes: readonly number[];
  readonly weights: readonly number[];
  /** Where outcomes stand for words, such as symbols: each outcome's word. */
  readonly words?: readonly (string | number)[] | undefined;
  /** An outcome as people would write it, where that is not its word or number. */
  readonly labelOf?: (outcome: number) => string;
}

/** Odds with the outcome of every number below their total, so that a draw is one lookup. */
export interface Wheel extends Odds {
  readonly lookup: Uint8Array;
}

export function wheelOf(outcomes: readonly number[], weights: readonly number[], words?: readonly string[]): Wheel {
  const lookup = new Uint8Array(weights.reduce((sum, weight) => sum + weight, 0));
  let from = 0;
  weights.forEach((weight, at) => lookup.fill(outcomes[at]!, from, (from += weight)));
  return { outcomes, weights, words, lookup };
}

/** A wheel whose first weight is for a count of 1, its second for 2, and so on. */
export function countWheel(weights: readonly number[]): Wheel {
  return wheelOf(range(1, weights.length), weights);
}

/** The whole numbers from `min` to `max`, both included. */
function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, at) => min + at);
}

/** What a draw is for: a cell, or without a row, a whole reel. */
export interface Subject {
  readonly col: number;
  readonly row?: number;
}

/** Sees each draw once it is made, and returns the outcome to use. */
export type DrawHook = (name: string, odds: Odds, drawn: number, subject?: Subject) => number;

/** Every draw of a spin passes through here, under its name. It checks nothing: users draw through `Draws`. */
export class Chance {
  readonly stream = new Stream();
  hook: DrawHook | undefined = undefined;
  private readonly grid: Grid;
  private readonly labelOfCell: (cell: number) => string;

  constructor(grid: Grid) {
    this.grid = grid;
    this.labelOfCell = (cell) => formatPosition(grid.positionOf(cell));
  }

  weighted(name: string, wheel: Wheel): number {
    const drawn = wheel.lookup[this.stream.below(wheel.lookup.length)]!;
    return this.hook ? this.hook(name, wheel, drawn) : drawn;
  }

  /** The same, for one cell of the raw board. */
  forCell(name: string, wheel: Wheel, cell: number): number {
    const drawn = wheel.lookup[this.stream.below(wheel.lookup.length)]!;
    return this.hook ? this.hook(name, wheel, drawn, this.grid.positionOf(cell)) : drawn;
  }

  /** The same, for one reel. */
  forReel(name: string, wheel: Wheel, col: number): number {
    const drawn = wheel.lookup[this.stream.below(wheel.lookup.length)]!;
    return this.hook ? this.hook(name, wheel, drawn, { col }) : drawn;
  }

  /** The same as a weighted draw for each of the first `count` cells, into `out`. */
  fill(name: string, wheel: Wheel, out: Uint8Array, count: number): void {
    this.stream.fill(wheel.lookup, out, count);
    if (this.hook) this.review(this.hook, name, wheel, out, count);
  }

  /** True `chance` times in `outOf`. To a force, true is 1. */
  happens(name: string, chance: number, outOf: number): boolean {
    const drawn = this.stream.below(outOf) < chance;
    return this.hook ? this.hook(name, yesOrNo(chance, outOf), Number(drawn)) === 1 : drawn;
  }

  /** Uniform from `min` to `max`, both included. */
  between(name: string, min: number, max: number): number {
    const drawn = min + this.stream.below(max - min + 1);
    return this.hook ? this.hook(name, uniform(range(min, max)), drawn) : drawn;
  }

  /** Uniform over a set of up to 32 numbers, as bits. */
  oneOf(name: string, set: number, labelOf?: Odds["labelOf"]): number {
    const drawn = memberAt(set, this.stream.below(countBits(set)));
    return this.hook ? this.hook(name, uniform(membersOf(set), labelOf), drawn) : drawn;
  }

  /** The same over cells, on a grid of up to 32. */
  cellOf(name: string, cells: number): number {
    return this.oneOf(name, cells, this.labelOfCell);
  }

  /** `count` distinct cells of such a set, drawn one by one. */
  cellsOf(name: string, cells: number, count: number): number {
    let left = cells;
    for (let taken = 0; taken < count; taken++) left ^= 1 << this.cellOf(name, left);
    return cells ^ left;
  }

  private review(hook: DrawHook, name: string, wheel: Wheel, out: Uint8Array, count: number): void {
    for (let cell = 0; cell < count; cell++) out[cell] = hook(name, wheel, out[cell]!, this.grid.positionOf(cell));
  }
}

function yesOrNo(chance: number, outOf: number): Odds {
  const odds = chance > 0 ? { outcomes: [1, 0], weights: [chance, outOf - chance] } : uniform([0]);
  return { ...odds, labelOf: (outcome) => (outcome ? "yes" : "no") };
}

function uniform(outcomes: readonly number[], labelOf?: Odds["labelOf"]): Odds {
  return { outcomes, weights: outcomes.map(() => 1), labelOf };
}
