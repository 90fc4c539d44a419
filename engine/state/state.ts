import type { Immutable } from "immer";
import { COLS, ROWS, type Feature, type Mode } from "../config/vocabulary.ts";
import type { Position } from "../events/types.ts";
import type { WandState } from "../wand/state.ts";

/** What outlives a round. A log's header holds it, and it is all that is needed to reduce from any round on. */
export interface Start {
  readonly balance: number;
  /** Only where the config has a wand. */
  readonly wand?: WandState | undefined;
}

export interface Cell extends Position {
  readonly symbolId: string;
  /** Part of a standing tarot column. */
  readonly isLocked: boolean;
  /** Under one of the Priestess's covers. */
  readonly mysteryMask?: boolean;
}

export interface WinLine {
  /** Null for a ways win. */
  readonly paylineIndex: number | null;
  readonly symbol: string;
  readonly matchCount: number;
  /** 1 for a line. */
  readonly ways: number;
  readonly payout: number;
  readonly cells: readonly Position[];
}

interface RoundState {
  seed: number;
  round: number;
  betPerLine: number;
  bet: number;
  /** Of the spins settled so far. */
  win: number;
  ended: boolean;
}

interface SpinState {
  spin: number;
  tarotColumns: { col: number; tarotType: string }[];
  feature: { type: Feature; count: number; columns: number[] } | null;
  /** The symbol that the feature chose: Cups' LOW, the Lovers' bond or the Priestess's mystery. */
  chosen: string | null;
  anchors: Position[];
  box: { minCol: number; maxCol: number; minRow: number; maxRow: number } | null;
  covers: Position[];
  /** In slash order. */
  clusters: { symbol: string; cells: Position[] }[];
  slashes: number | null;
  wins: WinLine[];
  multiplier: number;
  /** Null until the spin is settled. */
  win: number | null;
}

/** The game after some event. Of its fields, `balance`, `mode` and `grid` are promised to stay. */
export type GameState = Immutable<
  Start & {
    mode: Mode;
    /** `grid[col][row]`, null where a cell is empty. */
    grid: (Cell | null)[][];
    round: RoundState | null;
    spin: SpinState | null;
    freeSpins: { spins: number; multiplier: number } | null;
    reapBar: number;
  }
>;

export function emptyGrid(cols: number, rows: number): null[][] {
  const grid: null[][] = [];
  for (let col = 0; col < cols; col++) grid.push(new Array<null>(rows).fill(null));
  return grid;
}

/** The part of the state that each round starts afresh. */
export function clearedTable(): Omit<GameState, keyof Start> {
  return { mode: "BASE", grid: emptyGrid(COLS, ROWS), round: null, spin: null, freeSpins: null, reapBar: 0 };
}

/** Position 0. It shares nothing with `start`, so it may be mutated or frozen. */
export function initialState(start: Start): GameState {
  return { ...structuredClone(start), ...clearedTable() };
}

export function startOf({ balance, wand }: GameState): Start {
  return wand ? { balance, wand } : { balance };
}
