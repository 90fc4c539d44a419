import { LIMITS, ReelLanded, type Odds, type RawSpin } from "../define/raw.ts";
import { entryFor } from "./paytable.ts";
import { reelsOf, STOP_DRAW, type Reel, type Strips } from "./reel.ts";
import { StripForcing } from "./strip-forcing.ts";
import { ScatterAwaited } from "./suspense.ts";

/** The strips that a spin has landed, and where each stands. */
export class ReelWindow {
  reels: readonly Reel[] = [];
  /** For each column, the place on its strip of the symbol that came in last, at the top. */
  readonly stops = new Int32Array(LIMITS.side);
  private readonly spin: RawSpin;
  private readonly lengths = new Int32Array(LIMITS.side);
  private strips: Strips | undefined = undefined;
  /** Of the lists that cannot change, as a config's can't. */
  private readonly made = new WeakMap<Strips, Reel[]>();
  private landedRound = 0;
  private landedSpin = 0;

  constructor(spin: RawSpin) {
    this.spin = spin;
  }

  get hasLanded(): boolean {
    return this.landedRound === this.spin.round && this.landedSpin === this.spin.number;
  }

  land(strips: Strips, awards?: readonly number[]): void {
    const { spin, stops } = this;
    const { grid } = spin;
    spin.needSpin("The reels cannot land");
    if (strips !== this.strips) this.mount(strips);
    const { reels } = this;
    const { cols, rows } = grid;
    if (reels.length !== cols)
      throw new RangeError(`the grid has ${cols} columns, but there are ${reels.length} strips.`);
    this.landedRound = spin.round;
    this.landedSpin = spin.number;
    spin.chance.stream.fillBelow(this.lengths, stops, cols);
    if (spin.log || spin.forcing || grid.heights || grid.extras.size > 0) return this.landWithCare(awards);
    const { quads } = grid;
    // Four cells at a time, from the foot up: what spills into the next column is written over, or lies beyond the grid.
    for (let row = (rows - 1) & ~3; row >= 0; row -= 4) {
      for (let col = 0; col < cols; col++) {
        quads.setInt32(col * rows + row, reels[col]!.quads.getInt32(stops[col]! + row, true), true);
      }
    }
  }

  /** The place of the symbol that comes in next from above, which is now the column's top. */
  advance(col: number): number {
    return (this.stops[col] = (this.stops[col] || this.reels[col]!.length) - 1);
  }

  private mount(strips: Strips): void {
    const known = this.made.get(strips);
    const reels = known ?? reelsOf(strips, (id) => this.spin.board.indexOf(id));
    const isFixed = known !== undefined || (Object.isFrozen(strips) && strips.every(Object.isFrozen));
    if (isFixed && !known) this.made.set(strips, reels);
    this.reels = reels;
    for (let col = 0; col < reels.length; col++) this.lengths[col] = reels[col]!.length;
    this.strips = isFixed ? strips : undefined;
  }

  /** The same landing, with all that most spins can do without: a force, a log, held cells and uneven columns. */
  private landWithCare(awards: readonly number[] | undefined): void {
    const { spin, reels, stops } = this;
    const { grid, board, forcing, log, ids } = spin;
    if (forcing) this.applyForce();
    const painted = forcing?.takeGrid(grid)?.symbols;
    for (let col = 0; col < grid.cols; col++) {
      if (log && awards) this.noteSuspense(col, awards);
      const stop = stops[col]!;
      const shown = reels[col]!.symbols.subarray(stop, stop + grid.heightOf(col));
      const landing = painted?.[col] ?? shown;
      for (let row = 0; row < landing.length; row++) {
        if (board.isHeld({ col, row })) continue;
        grid.symbols[grid.cellAt(col, row)] = landing[row]!;
        grid.extras.delete(grid.cellAt(col, row));
      }
      if (!log) continue;
      const symbols = Array.from(landing, (symbol) => ids[symbol]!);
      const isOfStrip = shown.every((symbol, row) => symbol === landing[row]);
      log.note(ReelLanded, spin.started, isOfStrip ? { col, symbols, stop } : { col, symbols });
    }
  }

  private noteSuspense(col: number, awards: readonly number[]): void {
    const { grid, log, started, vocabulary } = this.spin;
    const scatter = vocabulary.manifest.symbols.findIndex(({ role }) => role === "scatter");
    if (!this.reels[col]!.symbols.includes(scatter)) return;
    const cells = grid.positionsOf(grid.cellsOf(scatter)).filter((cell) => cell.col < col);
    const isOneShort = entryFor(awards, cells.length) === 0 && entryFor(awards, cells.length + 1) > 0;
    if (cells.length > 0 && isOneShort) log!.note(ScatterAwaited, started, { col, cells });
  }

  private applyForce(): void {
    const { spin, reels, stops } = this;
    const { hook } = spin.chance;
    const forcing = spin.forcing!;
    forcing.isLanding = true;
    if (hook)
      reels.forEach((reel, col) => (stops[col] = hook(STOP_DRAW, this.oddsOf(reel, col), stops[col]!, { col })));
    if (forcing instanceof StripForcing) forcing.overwriteStops(reels, stops);
    forcing.endLanding();
  }

  private oddsOf({ length, symbols }: Reel, col: number): Odds {
    const { ids, grid } = this.spin;
    const shownAt = (stop: number): string[] =>
      Array.from(symbols.subarray(stop, stop + grid.heightOf(col)), (one) => ids[one]!);
    return {
      outcomes: [...new Array<number>(length).keys()],
      weights: new Array<number>(length).fill(1),
      labelOf: (stop) => `${stop}: ${shownAt(stop).join(" ")}`,
    };
  }
}
