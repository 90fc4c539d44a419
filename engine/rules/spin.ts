import type { Config } from "../config/schema.ts";
import { COLS, type Feature, type Mode } from "../config/vocabulary.ts";
import type { Caster } from "../wand/caster.ts";
import { Board, noTarots } from "./board.ts";
import { Draws } from "./draws.ts";
import type { Forcing } from "./forcing.ts";
import type { Cause, Recorder } from "./recorder.ts";
import type { Rulebook } from "./rulebook.ts";
import { Wins } from "./wins.ts";

/** Sees each winning spin while its wins still stand, at far less cost than a recorder. */
export interface SpinWatcher {
  spinWon(spin: Spin, multiplier: number): void;
}

/**
 * What the rules work on. One is reused for every spin, so that play allocates little.
 * Each change to a cell goes through a method here, which writes the board and, with a recorder, the event.
 */
export class Spin {
  readonly rules: Rulebook;
  readonly features: Config["features"];
  readonly board = new Board();
  readonly draws = new Draws();
  readonly wins = new Wins();
  /** The tarot that landed in each column, or NONE. */
  tarots: readonly number[] = noTarots();
  /** Each column's TarotLanded. */
  readonly tarotLanded: Cause[] = new Array<Cause>(COLS).fill(undefined);

  log: Recorder | undefined = undefined;
  forcing: Forcing | undefined = undefined;
  /** See `casterOf`. */
  wand: Caster | undefined = undefined;
  watcher: SpinWatcher | undefined = undefined;
  seed = 0;
  round = 1;
  /** This spin's number in its round. */
  number = 0;
  betPerLine = 1;
  /** The feature that this round triggered. */
  feature: Feature | undefined = undefined;
  /** This spin's SpinStarted. */
  started: Cause = undefined;

  constructor(rules: Rulebook) {
    this.rules = rules;
    this.features = rules.config.features;
  }

  begin(spin: number, mode: Mode, cause: Cause): void {
    this.number = spin;
    this.draws.stream.seed(this.seed, this.round, spin);
    this.forcing?.beginSpin(spin);
    this.started = this.log && this.recordStart(this.log, spin, mode, cause!);
  }

  idOf(symbol: number): string {
    return this.rules.ids[symbol]!;
  }

  drawPremium(name: string): number {
    return this.draws.weighted(name, this.rules.premiums);
  }

  reveal(cell: number, symbol: number, cause: Cause): void {
    this.log?.record("CellRevealed", cause, { ...this.board.positionOf(cell), symbol: this.idOf(symbol) });
    this.board.symbols[cell] = symbol;
  }

  refill(cell: number, symbol: number, cause: Cause): void {
    this.log?.record("CellRefilled", cause, { ...this.board.positionOf(cell), symbol: this.idOf(symbol) });
    this.board.symbols[cell] = symbol;
  }

  convert(cell: number, symbol: number, cause: Cause): void {
    this.log?.record("CellConverted", cause, { ...this.change(cell, symbol), feature: this.feature! });
    this.board.symbols[cell] = symbol;
  }

  flip(cell: number, symbol: number, cause: Cause): void {
    this.log?.record("CoverFlipped", cause, this.change(cell, symbol));
    this.board.symbols[cell] = symbol;
  }

  private recordStart(log: Recorder, spin: number, mode: Mode, cause: number): number {
    const { cols, rows } = this.board;
    return log.add({ seq: log.next, type: "SpinStarted", cause, spin, mode, cols, rows });
  }

  private change(cell: number, symbol: number): { col: number; row: number; from: string; to: string } {
    return { ...this.board.positionOf(cell), from: this.idOf(this.board.symbols[cell]!), to: this.idOf(symbol) };
  }
}
