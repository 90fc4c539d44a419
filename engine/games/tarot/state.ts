import type { Immutable } from "immer";
import type { Position, State } from "../../define/index.ts";
import { samePosition, type Start } from "../../define/raw.ts";
import { Cluster, ReapBar, Slashes } from "./death/events.ts";
import { Chosen, LandedTarot } from "./events.ts";
import { Anchor, Box } from "./lovers/events.ts";
import { Cover } from "./priestess/events.ts";
import type { FeatureId, ModeId } from "./types.ts";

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
  feature: { type: FeatureId; count: number; columns: number[] } | null;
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
    mode: ModeId;
    /** `grid[col][row]`, null where a cell is empty. */
    grid: (Cell | null)[][];
    round: RoundState | null;
    spin: SpinState | null;
    freeSpins: { spins: number; multiplier: number } | null;
    reapBar: number;
  }
>;

/** The general state, as the library and `show --json` give it for the tarot slot. */
export function gameStateOf(state: State): GameState {
  const { balance, wand, mode, round, spin, freeSpins, meters } = state;
  const covers = cellsUnder(state, Cover);
  const grid = state.grid.map((column) =>
    column.map((cell): Cell | null => {
      if (!cell) return null;
      const shown = { col: cell.col, row: cell.row, symbolId: cell.symbolId, isLocked: cell.tall !== undefined };
      return covers.some((cover) => samePosition(cover, cell)) ? { ...shown, mysteryMask: true } : shown;
    }),
  );
  return {
    ...{ balance, ...(wand && { wand }), mode: mode as ModeId, grid, round },
    spin: spin && spinStateOf(state, spin),
    freeSpins: freeSpins && { spins: freeSpins.played + freeSpins.left, multiplier: freeSpins.multiplier },
    reapBar: meters[ReapBar.name]?.value ?? 0,
  };
}

function spinStateOf(
  state: State,
  { spin, feature, wins, multiplier, win }: NonNullable<State["spin"]>,
): Immutable<SpinState> {
  const { marks, values } = state;
  const box = marks[Box.name]?.at(-1)?.cells;
  const [first, last] = [box?.[0], box?.at(-1)];
  return {
    spin,
    tarotColumns: (marks[LandedTarot.name] ?? []).map(({ cells, value }) => ({
      col: cells[0]!.col,
      tarotType: String(value),
    })),
    feature: feature as SpinState["feature"],
    chosen: (values[Chosen.name] ?? null) as string | null,
    anchors: cellsUnder(state, Anchor),
    box: first && last ? { minCol: first.col, maxCol: last.col, minRow: first.row, maxRow: last.row } : null,
    covers: cellsUnder(state, Cover),
    clusters: (marks[Cluster.name] ?? []).map(({ cells, value }) => ({ symbol: String(value), cells })),
    slashes: (values[Slashes.name] ?? null) as number | null,
    wins: wins.map(({ line, symbol, count, ways, payout, cells }) => ({
      ...{ paylineIndex: line, symbol: symbol ?? "", matchCount: count ?? cells.length, ways: ways ?? 1 },
      ...{ payout, cells },
    })),
    multiplier,
    win,
  };
}

export function cellsUnder({ marks }: State, { name }: { readonly name: string }): Position[] {
  return marks[name]?.flatMap(({ cells }) => cells) ?? [];
}

/** What `show --at` has always said of the slot's meters. */
export function factsOf({ mode, meters }: State): string[] {
  return mode === "FEATURE_DEATH" ? [`reap bar ${meters[ReapBar.name]?.value ?? 0}`] : [];
}
