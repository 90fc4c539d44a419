import { MOST_CELLS, type EventDeclaration, type Grid, type RawSpin } from "../define/raw.ts";
import { Paytable, type PayingConfig } from "./paytable.ts";

/**
 * What the pay systems share. Each finds a win, puts its cells in `cells`, and has it paid. Nothing is allocated unless
 * a log is kept.
 */
export class Payer {
  readonly spin: RawSpin;
  readonly grid: Grid;
  readonly table: Paytable;
  /** The cells of the win that is about to be paid. */
  readonly cells = new Uint8Array(MOST_CELLS);
  /** By cell: 1 where a win has paid since the last tumble. It is kept only while `tumbling`. */
  readonly won = new Uint8Array(MOST_CELLS);
  tumbling = false;
  /** The tumble's, on this paying of the grid. */
  multiplier = 1;

  constructor(spin: RawSpin) {
    this.spin = spin;
    this.grid = spin.grid;
    this.table = new Paytable(spin.config as PayingConfig);
  }

  /** Pays so many line bets for the first `size` of `cells`, and returns the credits. */
  pay(event: EventDeclaration, symbol: number, lineBets: number, size: number, count = size, ways = 1): number {
    const { spin, cells, won } = this;
    const payout = lineBets * this.multiplier * spin.betPerLine;
    spin.addWin(symbol, payout);
    spin.watcher?.itemized?.(symbol, count, ways, ways * this.listedPay(symbol, count), payout);
    spin.watcher?.emitted?.(event.type);
    if (this.tumbling) for (let at = 0; at < size; at++) won[cells[at]!] = 1;
    return payout;
  }

  /** Records the win just paid. `head` is its fields up to `cells`, and `tail` those after `payout`. */
  record(event: EventDeclaration, head: object, size: number, payout: number, tail?: object): void {
    const { spin, multiplier } = this;
    const cells = this.grid.positionsOf([...this.cells.slice(0, size).sort()]);
    const fields = { ...head, cells, payout, ...tail, ...(multiplier > 1 && { tumbleMultiplier: multiplier }) };
    spin.log!.record(event.type, spin.started, fields);
  }

  /** Pays a symbol by how many of `cells` it has, and records that. */
  payGroup(event: EventDeclaration, symbol: number, count: number, lineBets: number): number {
    const payout = this.pay(event, symbol, lineBets, count);
    if (this.spin.log) this.record(event, { symbol: this.spin.ids[symbol], count }, count, payout);
    return payout;
  }

  /** Puts the cells before `end` that hold either symbol in `cells`, and returns how many there are. */
  gather(symbol: number, other: number, end: number): number {
    const { cells } = this;
    const { symbols } = this.grid;
    let size = 0;
    for (let cell = 0; cell < end; cell++) {
      // With no branch, which could not be foreseen.
      cells[size] = cell;
      size += +(symbols[cell] === symbol) | +(symbols[cell] === other);
    }
    return size;
  }

  /** The paytable's entry, in credits. */
  private listedPay(symbol: number, count: number): number {
    const { spin, table } = this;
    return table.payOf(symbol, count) * (symbol === table.scatter ? spin.bet : spin.betPerLine);
  }
}
