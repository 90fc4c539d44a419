import type { Kept, Scalar } from "../declare/operations.ts";
import type { Stage, Win } from "../declare/perform.ts";
import type { Position } from "../declare/position.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { GridBoard } from "./board.ts";
import { NONE, type Extras, type Grid } from "./grid.ts";
import type { SpinWatcher } from "./spin.ts";

/** What operations tell a spin, beside what they do to its board. */
interface SpinLedger {
  readonly vocabulary: Vocabulary;
  readonly watcher: SpinWatcher | undefined;
  setSpinsLeft(spins: number): void;
  addWin(symbol: number, payout: number): void;
}

/** The board, as operations act on it. No rule reads tallness or a meter's goal back, so neither is kept. */
export class BoardStage extends GridBoard implements Stage {
  private readonly ledger: SpinLedger;

  constructor(grid: Grid, ids: readonly string[], ledger: SpinLedger) {
    super(grid, ids, ledger);
    this.ledger = ledger;
  }

  place(cells: readonly Position[], symbols: readonly (string | null)[]): void {
    cells.forEach((cell, at) => this.write(this.placeOf(cell), this.indexOf(symbols[at]!), undefined));
  }

  move(from: readonly Position[], to: readonly Position[]): void {
    const { symbols, extras } = this.grid;
    const sources = from.map((cell) => this.placeOf(cell));
    const lifted = sources.map((cell) => [symbols[cell]!, extras.get(cell)] as const);
    for (const cell of sources) this.write(cell, NONE, undefined);
    to.forEach((cell, at) => this.write(this.placeOf(cell), ...lifted[at]!));
  }

  hold(cell: Position, held: boolean): void {
    this.amend(cell, (extras) => ({ ...extras, held }));
  }

  attach(cell: Position, name: string, value: Scalar): void {
    this.amend(cell, (extras) => ({ ...extras, values: { ...extras?.values, [name]: value } }));
  }

  resize(heights: readonly number[]): void {
    this.grid.resize(heights);
  }

  mark(mark: Kept, cells: readonly Position[], value: Scalar): void {
    this.memory.mark(mark, cells, value);
    this.grid.touched = true;
  }

  unmark(mark: Kept, cells: readonly Position[]): void {
    this.memory.unmark(mark, cells);
  }

  setMeter(meter: Kept, value: number): void {
    this.setValue(meter, value);
  }

  setValue(kept: Kept, value: Scalar): void {
    this.memory.set(kept, value);
    this.grid.touched = true;
  }

  setSpinsLeft(spins: number): void {
    this.ledger.setSpinsLeft(spins);
  }

  addWin({ symbol, count, ways, payout }: Win): void {
    const paid = this.indexOf(symbol);
    this.ledger.addWin(paid, payout);
    if (payout > 0) this.ledger.watcher?.itemized?.(paid, count ?? 0, ways || 1, payout, payout);
  }

  private write(cell: number, symbol: number, extras: Extras | undefined): void {
    const { grid } = this;
    grid.symbols[cell] = symbol;
    grid.touched = true;
    if (extras) grid.extras.set(cell, extras);
    else grid.extras.delete(cell);
  }

  private amend(position: Position, change: (extras: Extras | undefined) => Extras): void {
    const cell = this.placeOf(position);
    const symbol = this.grid.symbols[cell]!;
    if (symbol !== NONE) this.write(cell, symbol, change(this.grid.extras.get(cell)));
  }
}
