import type { Mark, Meter, Scalar, Value } from "../declare/operations.ts";
import { cellsOn, formatPosition, formatSize, isOn, positionAt, type Position } from "../declare/position.ts";
import type { KeptKind, Vocabulary } from "../events/vocabulary.ts";
import { quote } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { NONE, type Grid } from "./grid.ts";
import { Memory } from "./memory.ts";

/**
 * The grid, with the round's marks, meters and values, for a rule to read. It changes only through `spin.emit` and
 * `spin.land`, so it cannot part from the log. It gives the same object for a cell each time, so `===` and `includes`
 * work on its cells.
 */
export interface Board {
  readonly cols: number;
  /** Of the tallest column. */
  readonly rows: number;
  /** All of them, in position order: column by column, from the top. */
  readonly cells: readonly Position[];
  /** 0 for a column that is not there. */
  heightOf(col: number): number;
  /** Throws where the grid has no such cell. */
  cellAt(col: number, row: number): Position;
  /** Null where the cell is empty, or off the grid. */
  symbolAt(cell: Position): string | null;
  /** The cells that hold a symbol or bear a mark, or with null the empty ones, in position order. */
  cellsOf(what: string | Mark | null): Position[];
  isHeld(cell: Position): boolean;
  /** What `attach` put on the cell's symbol under this name, or the value with which the mark was last put there. */
  valueAt(cell: Position, of: string | Mark): Scalar | undefined;
  /** What an event last set it to. Before that, and once it has run out, a meter is 0 and a value undefined. */
  read(meter: Meter): number;
  read(value: Value): Scalar | undefined;
}

export class GridBoard implements Board {
  readonly memory = new Memory();
  protected readonly grid: Grid;
  private readonly game: { readonly vocabulary: Vocabulary };
  private readonly ids: readonly string[];
  private readonly indexes: ReadonlyMap<string, number>;

  constructor(grid: Grid, ids: readonly string[], game: { readonly vocabulary: Vocabulary }) {
    this.grid = grid;
    this.game = game;
    this.ids = ids;
    this.indexes = new Map(ids.map((id, index) => [id, index]));
  }

  get cols(): number {
    return this.grid.cols;
  }

  get rows(): number {
    return this.grid.rows;
  }

  get cells(): readonly Position[] {
    return cellsOn(this.grid);
  }

  heightOf(col: number): number {
    return this.grid.heightOf(col);
  }

  cellAt(col: number, row: number): Position {
    if (isOn(this.grid, { col, row })) return positionAt(col, row);
    throw new RangeError(`${formatPosition({ col, row })} is off the ${formatSize(this.grid)} grid.`);
  }

  symbolAt(cell: Position): string | null {
    return this.ids[this.grid.symbols[this.placeOf(cell)]!] ?? null;
  }

  cellsOf(what: string | Mark | null): Position[] {
    if (typeof what !== "object" || what === null) return this.grid.positionsOf(this.grid.cellsOf(this.indexOf(what)));
    this.checkWritten("mark", what);
    return this.cells.filter((cell) => this.memory.markAt(what.name, cell) !== undefined);
  }

  isHeld(cell: Position): boolean {
    const { extras } = this.grid;
    return extras.size > 0 && extras.get(this.placeOf(cell))?.held === true;
  }

  valueAt(cell: Position, of: string | Mark): Scalar | undefined {
    if (typeof of === "string") {
      this.checkAttached(of);
      return this.grid.extras.get(this.placeOf(cell))?.values?.[of];
    }
    this.checkWritten("mark", of);
    return isOn(this.grid, cell) ? this.memory.markAt(of.name, cell) : undefined;
  }

  read(meter: Meter): number;
  read(value: Value): Scalar | undefined;
  read(kept: Meter | Value): Scalar | undefined {
    if (kept?.kind === undefined)
      throw new RangeError("read takes what meter() or value() gave. For a mark, use cellsOf.");
    this.checkWritten(kept.kind, kept);
    const value = this.memory.get(kept.name);
    return kept.kind === "meter" ? (value ?? 0) : value;
  }

  /** A symbol as the raw board holds it. */
  indexOf(symbol: string | null): number {
    const index = symbol === null ? NONE : this.indexes.get(symbol);
    if (index === undefined) throw new RangeError(unknown("symbol", String(symbol), this.ids));
    return index;
  }

  /** A cell as the raw board counts it, or -1. */
  protected placeOf(cell: Position): number {
    return isOn(this.grid, cell) ? this.grid.cellAt(cell.col, cell.row) : -1;
  }

  /** What no event writes would read as empty for ever, and hide the slip. */
  private checkWritten(kind: KeptKind["kind"], { name }: { readonly name: string }): void {
    if (this.game.vocabulary.kept.get(name)?.kind === kind) return;
    throw new RangeError(`no event of the game or its features writes the ${kind} ${quote(name)}.`);
  }

  private checkAttached(name: string): void {
    const { attached, kept } = this.game.vocabulary;
    if (attached.includes(name)) return;
    if (kept.get(name)?.kind === "mark") throw new RangeError(`${quote(name)} is a mark: pass the mark, not its name.`);
    if (attached.length === 0) throw new RangeError(`no event of the game or its features attaches ${quote(name)}.`);
    throw new RangeError(unknown("attached value", name, attached));
  }
}
