import { castDraft } from "immer";
import { LIMITS } from "../declare/limits.ts";
import { isOn, positionAt, sizeOf, type Position } from "../declare/position.ts";
import { InputError } from "../input/errors.ts";
import { StateStage } from "../state/stage.ts";
import { clearedTable, type State } from "../state/state.ts";
import type { Json } from "./book.ts";
import type { ValueKinds } from "./stock.ts";
import { eachValueOn, type BookSymbol, type Spot } from "./symbols.ts";

type BookReels = readonly (readonly BookSymbol[])[];

/** How many rows of each reel players see. Refuses a board that no grid can show. */
export function heightsIn(reels: BookReels, padding: number): number[] {
  const heights = reels.map(({ length }) => length - 2 * padding);
  if (heights.length > LIMITS.side || heights.some((height) => height > LIMITS.side)) {
    throw new InputError(`the board is larger than ${LIMITS.side}×${LIMITS.side}, the most that a log takes.`);
  }
  if (heights.every((height) => height > 0)) return heights;
  throw new InputError(`a reel has no symbol${padding > 0 ? " but its padding. Do these books have none?" : "."}`);
}

interface Tumble {
  /** The fields of SymbolsFell and of SymbolsDropped, where anything falls or drops. */
  readonly fell: Json | undefined;
  readonly dropped: Json | undefined;
  /** The reels that it would leave taller or shorter. They keep their height, and are filled from the bottom. */
  readonly uneven: readonly { readonly reel: number; readonly lost: number; readonly gained: number }[];
}

class WinlessStage extends StateStage {
  override addWin(): void {
    // Only the grid is followed here.
  }
}

/** A book's board as its events go by: the grid that a log will have, and the padding that it will not. */
export class Reels {
  private readonly state = castDraft<State>({ balance: 0, ...clearedTable(sizeOf([])) });
  /** The operations of a game's own events act on it too. */
  readonly grid: StateStage = new WinlessStage(this.state);
  private readonly padding: number;
  private readonly values: ValueKinds;
  /** For each reel, the padding symbol above it. */
  private above: (BookSymbol | undefined)[] = [];

  constructor(padding: number, values: ValueKinds) {
    this.padding = padding;
    this.values = values;
  }

  symbolAt({ col, row }: Position): string | undefined {
    return this.state.grid[col]?.[row]?.symbolId;
  }

  /** Undefined for a spot in the padding, or off the board. */
  cellOf({ reel, row }: Spot): Position | undefined {
    const cell = { col: reel, row: row - this.padding };
    return isOn(this.grid, cell) ? positionAt(cell.col, cell.row) : undefined;
  }

  cellsOf(spots: readonly Spot[]): Position[] {
    return spots.flatMap((spot) => this.cellOf(spot) ?? []);
  }

  /** What is held stays only within a mode. */
  startSpin(heights: readonly number[], inMode: boolean): void {
    this.state.freeSpins = inMode ? { played: 0, left: 0, multiplier: 1 } : null;
    this.grid.sweep(heights);
  }

  endMode(): void {
    for (const cell of this.state.grid.flat()) delete cell?.held;
  }

  /** Lands a board of the spin's size, and gives the fields that say so. */
  reveal(reels: BookReels): Json {
    const { padding, grid } = this;
    const shown = reels.flatMap((reel, col) =>
      reel.slice(padding, reel.length - padding).map((symbol, row) => ({ cell: positionAt(col, row), symbol })),
    );
    this.above = reels.map((reel) => (padding > 0 ? reel[0] : undefined));
    this.put(shown.filter(({ cell }) => !grid.isHeld(cell)));
    const standing = shown.filter(({ cell, symbol }) => this.symbolAt(cell) === symbol.name);
    return { cols: [...reels.keys()], symbols: shown.map(({ symbol }) => symbol.name), ...this.valuesOn(standing) };
  }

  tumble(exploding: readonly Spot[], newSymbols: BookReels): Tumble {
    const { padding, grid } = this;
    const [from, to]: [Position[], Position[]] = [[], []];
    const dropped: Placed[] = [];
    const uneven: Tumble["uneven"][number][] = [];
    for (let reel = 0; reel < Math.max(grid.cols, newSymbols.length); reel++) {
      const height = grid.heightOf(reel);
      const gone = new Set(exploding.filter((spot) => spot.reel === reel).map(({ row }) => row - padding));
      // From the top: a symbol that is not yet on the grid, or the row of one that is.
      const seen = Array.from({ length: height }, (_, row) => row);
      const above = padding > 0 && !gone.has(-1) ? [this.above[reel]] : [];
      const below = padding > 0 && !gone.has(height) ? [undefined] : [];
      const kept = [...above, ...seen.filter((row) => !gone.has(row)), ...below];
      const [lost, gained] = [height + 2 * padding - kept.length, newSymbols[reel]?.length ?? 0];
      if (lost !== gained) uneven.push({ reel, lost, gained });
      const stack = [...(newSymbols[reel] ?? []), ...kept];
      const top = stack.length - padding - height;
      for (const row of seen) {
        const [entry, cell] = [stack[top + row], positionAt(reel, row)];
        if (typeof entry === "object") dropped.push({ cell, symbol: entry });
        if (typeof entry !== "number" || entry === row) continue;
        from.push(positionAt(reel, entry));
        to.push(cell);
      }
      const next = stack[top - 1];
      this.above[reel] = typeof next === "object" ? next : undefined;
    }
    grid.move(from, to);
    this.put(dropped);
    const symbols = dropped.map(({ symbol }) => symbol.name);
    return {
      fell: from.length > 0 ? { from, to } : undefined,
      dropped:
        symbols.length > 0 ? { cells: dropped.map(({ cell }) => cell), symbols, ...this.valuesOn(dropped) } : undefined,
      uneven,
    };
  }

  clear(cells: readonly Position[]): void {
    this.grid.place(cells, new Array<null>(cells.length).fill(null), false);
  }

  private put(placed: readonly Placed[]): void {
    const [cells, names] = [placed.map(({ cell }) => cell), placed.map(({ symbol }) => symbol.name)];
    this.grid.place(cells, names, false);
  }

  private valuesOn(placed: readonly Placed[]): { values?: Json } {
    let values: Record<string, Json[]> | undefined;
    for (const { cell, symbol } of placed) {
      eachValueOn(symbol, (name, value) => {
        const kind = typeof value === "number" ? "number" : "text";
        if (this.values.get(name)?.kind === kind) ((values ??= {})[name] ??= []).push({ cell, value });
      });
    }
    return values ? { values } : {};
  }
}

interface Placed {
  readonly cell: Position;
  readonly symbol: BookSymbol;
}
