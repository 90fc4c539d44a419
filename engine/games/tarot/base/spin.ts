import type { Cause, Feature, Spin } from "../../../define/index.ts";
import { formatPosition, NONE, RawSpin, type Recorder, type Ruleset, type Trace } from "../../../define/raw.ts";
import type { TarotConfig } from "../config/fields.ts";
import { COLS, HEIGHTS, tarotOf } from "../constants.ts";
import { CellConverted, CellRevealed } from "../events.ts";
import { castWins } from "./cast.ts";
import { noTarots, TarotForcing, type Force } from "./forcing.ts";
import { TarotGrid } from "./grid.ts";
import { drawLanding, recordLanding } from "./landing.ts";
import { cellsOfWin, findWins } from "./pays.ts";
import { rulebookOf, type Rulebook } from "./rulebook.ts";
import { triggerFeature } from "./trigger.ts";
import { NO_LINE, Wins } from "./wins.ts";

/** The tarot slot's round: the reels land, a tarot may trigger its feature, and each spin is paid as it stands. */
export class TarotSpin extends RawSpin<TarotConfig, TarotGrid> {
  declare forcing: TarotForcing | undefined;
  readonly rules: Rulebook;
  readonly wins = new Wins();
  /** The features that are on, in priority order. */
  readonly triggers: readonly { readonly feature: Feature; readonly tarot: number }[];
  /** The tarot that landed in each column, or NONE. */
  tarots: readonly number[] = noTarots();
  /** Where they are rolled, so that a roll allocates nothing. */
  readonly rolled = noTarots();
  /** Each column's TarotLanded. */
  readonly tarotLanded: Cause[] = new Array<Cause>(COLS).fill(undefined);

  constructor(game: Ruleset, config: TarotConfig) {
    super(game, config, new TarotGrid(HEIGHTS));
    this.rules = rulebookOf(config);
    this.triggers = config.tarots.priority.map((id) => ({
      feature: game.features.find((feature) => feature.id === id)!,
      tarot: this.ids.indexOf(tarotOf(id)),
    }));
  }

  override forcingOf(force: Force | undefined, trace?: Trace): TarotForcing {
    return new TarotForcing(this.rules, force, trace);
  }

  idOf(symbol: number): string {
    return this.ids[symbol]!;
  }

  drawPremium(name: string, cell: number): number {
    return this.chance.forCell(name, this.rules.premiums, cell);
  }

  reveal(cell: number, symbol: number, cause: Cause): void {
    this.log?.note(CellRevealed, cause, { ...this.grid.positionOf(cell), symbol: this.idOf(symbol) });
    this.grid.symbols[cell] = symbol;
  }

  convert(cell: number, symbol: number, cause: Cause): void {
    this.log?.note(CellConverted, cause, { ...this.change(cell, symbol), feature: this.feature!.id });
    this.grid.symbols[cell] = symbol;
  }

  /** The fields of an event that is about to change a cell's symbol. */
  change(cell: number, symbol: number): { col: number; row: number; from: string; to: string } {
    return { ...this.grid.positionOf(cell), from: this.idOf(this.grid.symbols[cell]!), to: this.idOf(symbol) };
  }

  protected playPaidSpin(): void {
    const tarotRepeats = drawLanding(this);
    if (this.log) recordLanding(this);
    if (tarotRepeats) triggerFeature(this);
  }

  override settle(): void {
    const { wins, wand, multiplier } = this;
    findWins(this.rules, this.grid, wins);
    const emitted = this.feature === undefined || this.game.builtIn ? 0 : this.takeOwnFeature();
    if (this.log) this.recordWins(this.log);
    if (this.watcher) this.showWins();
    const baseWin = wins.total * this.betPerLine + emitted;
    this.close(baseWin, wand && wins.total > 0 ? castWins(this, wand, baseWin, multiplier) : baseWin * multiplier);
  }

  /** A feature of the user's own may have left anything on the grid, and may have paid by itself. */
  private takeOwnFeature(): number {
    const { grid } = this;
    const [empty] = grid.cellsOf(NONE);
    const fault =
      empty !== undefined
        ? `${formatPosition(grid.positionOf(empty))} is empty. Land or reveal a symbol on every cell`
        : (grid.heights !== undefined || grid.cols < 3) && "it needs at least 3 columns, all of one height";
    if (fault) throw new RangeError(`${this.feature!.id} leaves a grid that the tarot slot cannot pay: ${fault}.`);
    return this.takeEmitted();
  }

  private showWins(): void {
    const { wins, watcher, round } = this;
    const unit = this.betPerLine * this.multiplier;
    if (watcher!.itemized) this.itemizeWins();
    for (let at = 0; at < wins.awardCount; at++) {
      const { symbol, pay } = wins.awardAt(at);
      watcher!.symbolPaid(round, symbol, pay * unit);
    }
  }

  private itemizeWins(): void {
    for (const { symbol, run, ways, pay } of this.wins.list(this.rules)) {
      const payout = pay * this.betPerLine;
      this.watcher!.itemized!(symbol, run, ways, payout, payout);
    }
  }

  private recordWins(log: Recorder): void {
    const { rules, grid, wins } = this;
    const cause = this.started!;
    for (const win of wins.list(rules)) {
      const { line, run: count, ways } = win;
      const symbol = this.idOf(win.symbol);
      const cells = cellsOfWin(rules, grid, win);
      const payout = win.pay * this.betPerLine;
      if (line === NO_LINE) log.add({ seq: log.next, type: "WaysWon", cause, symbol, count, ways, cells, payout });
      else log.add({ seq: log.next, type: "LineWon", cause, line, symbol, count, cells, payout });
    }
  }
}

/** For the helpers that a user's feature calls. */
export function tarotSpinOf(spin: Spin<unknown>): TarotSpin {
  if (spin instanceof TarotSpin) return spin;
  throw new RangeError("this helper is for a feature of the tarot slot, which tarot.with adds.");
}
