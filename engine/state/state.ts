import type { Immutable } from "immer";
import { BASE_MODE } from "../declare/manifest.ts";
import type { Scalar } from "../declare/operations.ts";
import type { Win } from "../declare/perform.ts";
import type { Position, Size } from "../declare/position.ts";
import type { WandState } from "../wand/state.ts";

/** What outlives a round. A log's header holds it, and it is all that is needed to reduce from any round on. */
export interface Start {
  readonly balance: number;
  /** Only where the config has a wand. */
  readonly wand?: WandState | undefined;
}

export interface StateCell extends Position {
  readonly symbolId: string;
  /** The tall symbol that it is a part of: its top row, and its height. */
  readonly tall?: { readonly row: number; readonly rows: number };
  /** It stays when the next spin starts. */
  readonly held?: true;
  /** Such as a prize. */
  readonly values?: Readonly<Record<string, Scalar>>;
}

/** Cells that were marked together. */
export interface Marked {
  readonly cells: readonly Position[];
  readonly value: Scalar;
}

interface RoundState {
  seed: number;
  round: number;
  /** Only where the round was imported from Stake Engine. */
  book?: number;
  betPerLine: number;
  bet: number;
  /** Of the spins settled so far. */
  win: number;
  ended: boolean;
}

interface SpinState {
  spin: number;
  /** The last that this spin triggered. */
  feature: { type: string; count: number; columns: number[] } | null;
  wins: Win[];
  multiplier: number;
  /** Null until the spin is settled. */
  win: number | null;
}

/** Any game, after some event. */
export type State = Immutable<
  Start & {
    mode: string;
    /** `grid[col][row]`, null where a cell is empty. */
    grid: (StateCell | null)[][];
    round: RoundState | null;
    spin: SpinState | null;
    /** Of the mode in play. `played` counts the spin that is under way, and `left` does not. */
    freeSpins: { played: number; left: number; multiplier: number } | null;
    /** Each of these three is by name, and lacks what has not been written or has run out. */
    marks: Record<string, Marked[]>;
    meters: Record<string, { value: number; goal: number | null }>;
    values: Record<string, Scalar>;
  }
>;

export function emptyGrid(size: Size): null[][] {
  const grid: null[][] = [];
  for (let col = 0; col < size.cols; col++) grid.push(new Array<null>(size.heightOf(col)).fill(null));
  return grid;
}

export function sizeOfGrid(grid: readonly (readonly unknown[])[]): Size {
  return { cols: grid.length, heightOf: (col) => grid[col]?.length ?? 0 };
}

/** The part of the state that each round starts afresh. */
export function clearedTable(size: Size): Omit<State, keyof Start> {
  const grid = emptyGrid(size);
  return { mode: BASE_MODE, grid, round: null, spin: null, freeSpins: null, marks: {}, meters: {}, values: {} };
}

/** Position 0. It shares nothing with `start`, so it may be mutated or frozen. */
export function initialState(start: Start, { size }: { readonly size: Size }): State {
  return { ...start, ...(start.wand && { wand: structuredClone(start.wand) }), ...clearedTable(size) };
}

export function startOf({ balance, wand }: Start): Start {
  return wand ? { balance, wand } : { balance };
}
