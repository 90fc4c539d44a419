// A plain, slow model of the reel game, for tests to hold the engine against. It shares no code with the engine, not even types.

export interface ModelSymbol {
  readonly id: string;
  readonly role?: "wild" | "scatter";
  readonly payValues?: readonly number[];
  readonly winMultiplier?: number;
}

/** A list of symbol ids for each column. */
export type Strips = readonly (readonly string[])[];

export interface ModelGame {
  readonly rows: number;
  readonly lineBets: number;
  readonly paySystem: "lines" | "ways" | "clusters" | "anywhere";
  readonly paylines?: readonly (readonly number[])[];
  readonly symbols: readonly ModelSymbol[];
  readonly strips: { readonly base: Strips; readonly free?: Strips };
  readonly tumble?: { readonly multipliers?: readonly number[] };
  readonly freeSpins?: {
    readonly awards: readonly number[];
    readonly retrigger?: boolean;
    readonly multiplier?: number;
  };
  readonly maxWin?: number;
  readonly buy?: { readonly cost: number };
}

/** Symbol ids, as `grid[col][row]` with row 0 on top. */
export type Grid = readonly (readonly string[])[];

export interface Cell {
  readonly col: number;
  readonly row: number;
}

/** What a list of pays, awards or multipliers gives for a count. Its last entry serves for any more. */
export function entryFor(list: readonly number[] | undefined, count: number): number {
  if (list === undefined || count === 0) return 0;
  return list[Math.min(count, list.length) - 1] ?? 0;
}

/** Every cell that shows one of the symbols, column by column from the top. */
export function cellsShowing(grid: Grid, ...ids: (string | undefined)[]): Cell[] {
  return grid.flatMap((column, col) => column.flatMap((id, row) => (ids.includes(id) ? [{ col, row }] : [])));
}

export function symbolWithRole(game: ModelGame, role: "wild" | "scatter"): ModelSymbol | undefined {
  return game.symbols.find((symbol) => symbol.role === role);
}
