import type { AnyConfig } from "../declare/config.ts";
import type { EventDeclaration } from "../declare/event.ts";
import { BASE_MODE } from "../declare/manifest.ts";
import type { Position } from "../declare/position.ts";
import { MaxWinReached } from "../events/cap.ts";
import type { AnyForce } from "../events/force.ts";
import { FeatureTriggered, MultiplierApplied } from "../events/kernel.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { InputError } from "../input/errors.ts";
import { Caster } from "../wand/caster.ts";
import { EMPTY_WAND, type WandState } from "../wand/state.ts";
import { BoardStage } from "./board-stage.ts";
import { Chance } from "./chance.ts";
import { settingsKeyOf, type Feature, type Figure, type Outcome, type Spin, type Trigger } from "./contract.ts";
import { CheckedDraws, type Draws } from "./draws.ts";
import { emitOn, landOn } from "./emitting.ts";
import { checkPositive, exactAmount, PastLimit, RoundFault, RuleError } from "./faults.ts";
import { Forcing, type Trace } from "./forcing.ts";
import type { Grid } from "./grid.ts";
import { playModes, type WaitingMode } from "./modes.ts";
import type { Cause, Recorder } from "./recorder.ts";
import { vocabularyFor, type Ruleset } from "./ruleset.ts";

/** Sees what a simulation counts, at far less cost than a recorder. */
export interface SpinWatcher {
  /** With the spin's multiplier, and without the wand. `symbol` is NONE for a win that names none. */
  symbolPaid(round: number, symbol: number, credits: number): void;
  tallied(figure: Figure, of: string | number): void;
  /** Of each event that goes through `emit`. */
  emitted?(type: string): void;
  /** With the credits that `maxWin` took off the round. */
  capped?(round: number, credits: number): void;
  /**
   * Of each win, before `symbolPaid`: its `hits` are its lines or ways, `listed` their credits before any multiplier,
   * and `payout` with all but the spin's. `count` is 0 for a win that has none.
   */
  itemized?(symbol: number, count: number, hits: number, listed: number, payout: number): void;
  triggered?(feature: Feature, count: number): void;
}

const NO_FEATURES: readonly string[] = [];
const NO_OUTCOME: Outcome = {};

/**
 * The kernel: it starts each spin, has the game play it, and settles it. `modes.ts` runs the modes that features ask for.
 * One is reused for every round, so that play allocates little. The caller sets `seed`, `betPerLine`, `bought`, `forcing` and `log`.
 * A built-in game extends it, and may write `grid`, draw from `chance` and record to `log` by itself.
 */
export abstract class RawSpin<Config extends AnyConfig = AnyConfig, G extends Grid = Grid> implements Spin<Config> {
  readonly game: Ruleset;
  readonly config: Config;
  readonly ids: readonly string[];
  readonly grid: G;
  readonly chance: Chance;
  readonly board: BoardStage;
  readonly draws: Draws;
  log: Recorder | undefined = undefined;
  forcing: Forcing | undefined = undefined;
  wand: Caster | undefined = undefined;
  watcher: SpinWatcher | undefined = undefined;
  /** Called as each recorded spin is settled. */
  onSettled: (() => void) | undefined = undefined;
  seed = 0;
  round = 1;
  number = 0;
  betPerLine = 1;
  /** Only under a config that has a `buy`: see `costOf`. */
  bought = false;
  won = 0;
  spinsLeft = 0;
  /** The features that this round has triggered, in order. */
  triggered = NO_FEATURES;
  /** The feature in play. */
  feature: Feature | undefined = undefined;
  /** This spin's SpinStarted; between spins, the ModeEntered. */
  started: Cause = undefined;
  inMode = false;
  /** In a mode's start, or before a bought round's first spin. */
  betweenSpins = false;
  /** This spin's. Only `multiply` raises it. */
  multiplier = 1;
  /** Added to each spin's number, to choose its stream. */
  protected streamOffset = 0;
  /** What this spin's events have paid, in credits. */
  protected emitted = 0;
  /** In bets, or 0 for none. */
  private readonly maxWin: number;
  private readonly heights: readonly number[];
  /** For each feature, what a trigger would otherwise have to make or look up: `triggered`, and its settings. */
  private readonly ready: ReadonlyMap<Feature, { readonly alone: readonly string[]; readonly settings: unknown }>;
  /** For a watcher: the symbol and the payout of each of those wins, in turn. */
  private readonly emittedWins: number[] = [];
  /** How much of that list is this spin's. Emptying it in every spin would be slow. */
  private heard = 0;
  private waiting: WaitingMode[] | undefined = undefined;
  private known: Vocabulary | undefined = undefined;
  private wildId: string | undefined = undefined;

  constructor(game: Ruleset, config: Config, grid: G) {
    this.game = game;
    this.config = config;
    this.ids = config.symbols.map(({ id }) => id);
    this.heights = game.heightsOf(config);
    this.maxWin = config.maxWin ?? 0;
    this.ready = new Map(
      game.features.map((one) => [one, { alone: [one.id], settings: config.features?.[settingsKeyOf(one)] }]),
    );
    this.grid = grid;
    this.chance = new Chance(grid);
    this.board = new BoardStage(grid, this.ids, this);
    this.draws = new CheckedDraws(this.chance, grid);
  }

  get bet(): number {
    return this.betPerLine * this.config.lineBets;
  }

  get vocabulary(): Vocabulary {
    return (this.known ??= vocabularyFor(this.game, this.config));
  }

  get wild(): string {
    this.wildId ??= this.vocabulary.manifest.symbols.find(({ role }) => role === "wild")?.id;
    if (this.wildId === undefined) throw new RangeError('no symbol of this config has the role "wild".');
    return this.wildId;
  }

  /** Whether the round was bought, and its first spin is yet to start. */
  get awaitsFirstSpin(): boolean {
    return this.bought && this.number === 0;
  }

  /** Whether the round has reached its `maxWin`. */
  get isCapped(): boolean {
    return this.maxWin !== 0 && this.won >= this.maxWin * this.bet;
  }

  /** Gives it the wand to cast through, if its config has one. */
  holdWand(state: WandState = EMPTY_WAND): void {
    this.wand = this.config.wand && new Caster(this.config.wand, state);
  }

  /** For `forcing`. Throws a FieldError for a force that no round could use. */
  forcingOf(force: AnyForce | undefined, trace?: Trace): Forcing {
    return new Forcing(this.ids, force, trace);
  }

  /** Plays a round, and returns its win in credits. `started` is its RoundStarted. Pass what it throws to `blame`. */
  play(round: number, started?: Cause): number {
    this.round = round;
    this.won = 0;
    if (this.triggered !== NO_FEATURES || this.grid.touched) this.tidy();
    this.chance.hook = this.forcing?.hook;
    if (this.bought) {
      this.triggerBought(started);
    } else {
      this.begin(0, BASE_MODE, started);
      this.playPaidSpin();
      this.settle();
    }
    if (this.waiting !== undefined) playModes(this, this.waiting);
    this.forcing?.endRound();
    return exactAmount(this.won, "the round's win");
  }

  /** What `play` threw, as it is to be reported: a user's fault with its round, and a bug of ours as it is. */
  blame(error: unknown): unknown {
    this.tidy();
    const place = `round ${this.round} of seed ${this.seed}`;
    if (error instanceof PastLimit) return new RoundFault(`${place} is refused: ${error.message}`);
    return error instanceof InputError || this.game.builtIn ? error : new RuleError(place, error);
  }

  land(symbolFor: (cell: Position) => string): void {
    this.needSpin("The reels cannot land");
    landOn(this, symbolFor);
  }

  emit<Values>(event: EventDeclaration<string, Values>, fields: NoInfer<Values>, cause: Cause = this.started): Cause {
    return emitOn(this, event, fields as object, cause);
  }

  trigger(feature: Feature, cells: readonly Position[] = [], cause: Cause = this.started): void {
    // By its id, as a game made from another may have replaced it.
    const own = this.game.features.find(({ id }) => id === feature.id);
    if (!own) throw new RangeError(`the feature ${feature.id} is not among the game's features.`);
    this.needSpin("A feature cannot trigger");
    this.triggerOwn(own, cells, cause);
  }

  multiply(factor: number, cause: Cause = this.started): void {
    if (factor === 1) return;
    checkPositive("a multiplier", factor);
    this.needSpin("A multiplier cannot apply");
    this.multiplier = exactAmount(this.multiplier * factor, "the multiplier");
    if (this.log) this.recordMultiplier(this.log, factor, cause);
  }

  tally(figure: Figure, of: string | number): void {
    if (!this.game.figures.some(({ id }) => id === figure.id)) {
      throw new RangeError(`the figure ${figure.id} is not among the figures of the game or its features.`);
    }
    this.watcher?.tallied(figure, of);
  }

  setSpinsLeft(spins: number): void {
    if (!this.inMode) throw new RangeError("setSpinsLeft is for a mode, and none is in play.");
    this.spinsLeft = spins;
  }

  addWin(symbol: number, payout: number): void {
    this.needSpin("Nothing can be won");
    this.emitted += payout;
    if (!this.watcher || payout === 0) return;
    this.emittedWins[this.heard++] = symbol;
    this.emittedWins[this.heard++] = payout;
  }

  /** Plays a feature whose FeatureTriggered has been recorded. */
  playFeature(feature: Feature, trigger: Trigger): void {
    this.feature = feature;
    this.watcher?.triggered?.(feature, trigger.count);
    const { alone, settings } = this.ready.get(feature)!;
    if (this.triggered === NO_FEATURES) this.triggered = alone;
    else if (!this.triggered.includes(feature.id)) this.triggered = [...this.triggered, feature.id];
    const { multiplier = 1, mode } = feature.play(this, trigger, settings) ?? NO_OUTCOME;
    if (!this.awaitsFirstSpin) this.multiply(multiplier, trigger.cause);
    if (mode) (this.waiting ??= []).push({ mode, feature, cause: trigger.cause });
  }

  /** Refuses what only a spin may do, between spins. */
  needSpin(what: string): void {
    if (!this.betweenSpins) return;
    const when = this.awaitsFirstSpin
      ? "before a bought round's first spin"
      : "in a mode's start, which is between two spins";
    throw new RangeError(`${what} ${when}.`);
  }

  /** Starts a spin, on its own stream. */
  begin(spin: number, mode: string, cause: Cause): void {
    this.number = spin;
    this.chance.stream.seed(this.seed, this.round, spin + this.streamOffset);
    this.forcing?.beginSpin(spin);
    this.started = this.log && this.recordStart(this.log, spin, mode, cause!);
  }

  /** Adds up the spin's wins. A game that finds its wins on the board does so here. */
  settle(): void {
    const baseWin = this.takeEmitted();
    this.close(baseWin, baseWin * this.multiplier);
  }

  /** All of the paid spin, up to where it is settled. The grid holds whatever the last round left. */
  protected abstract playPaidSpin(): void;

  /** What this spin's events have paid, which a watcher now hears of. */
  protected takeEmitted(): number {
    const { emitted, emittedWins } = this;
    if (emitted === 0) return 0;
    for (let at = 0; at < this.heard; at += 2) {
      this.watcher!.symbolPaid(this.round, emittedWins[at]!, emittedWins[at + 1]! * this.multiplier);
    }
    this.emitted = this.heard = 0;
    return emitted;
  }

  protected close(baseWin: number, whole: number): void {
    const win = this.maxWin === 0 ? whole : this.underCap(whole);
    if (this.log) this.recordSettled(this.log, baseWin, win);
    this.won += win;
    this.multiplier = 1;
  }

  /** Most rounds leave nothing to put back, and skip this. */
  protected tidy(): void {
    if (this.grid.touched) this.grid.reset(this.heights);
    this.board.memory.forget("round");
    this.triggered = NO_FEATURES;
    this.feature = this.waiting = undefined;
    this.inMode = this.betweenSpins = false;
    this.spinsLeft = 0;
    this.emitted = this.heard = 0;
    this.multiplier = 1;
  }

  private underCap(whole: number): number {
    const cap = this.maxWin * this.bet;
    if (this.won + whole < cap) return whole;
    exactAmount(whole, "the spin's win");
    if (this.vocabulary.kinds.has(MaxWinReached.type))
      this.log?.note(MaxWinReached, this.started, { cap, uncapped: whole });
    this.watcher?.capped?.(this.round, this.won + whole - cap);
    return cap - this.won;
  }

  private triggerOwn(feature: Feature, cells: readonly Position[], cause: Cause): void {
    const columns = [...new Set(cells.map(({ col }) => col))].sort((a, b) => a - b);
    const count = cells.length;
    const triggered = this.emit(FeatureTriggered, { feature: feature.id, count, columns, cells }, cause);
    const outer = this.feature;
    this.playFeature(feature, { count, columns, cells, cause: triggered });
    this.feature = outer;
  }

  /** In the place of the paid spin. */
  private triggerBought(started: Cause): void {
    const feature = this.game.features.find(({ id }) => id === this.game.buys)!;
    this.number = 0;
    this.started = started;
    this.chance.stream.seed(this.seed, this.round, this.streamOffset);
    this.forcing?.beginSpin(0);
    this.grid.sweep();
    this.betweenSpins = true;
    this.triggerOwn(feature, [], started);
    if (this.waiting === undefined) throw new RangeError(`${feature.id} was bought, so it must start a mode.`);
  }

  private recordStart(log: Recorder, spin: number, mode: string, cause: number): number {
    const { cols, rows, heights } = this.grid;
    const event = { seq: log.next, type: "SpinStarted", cause, spin, mode, cols, rows };
    return log.add(heights ? { ...event, heights: [...heights] } : event);
  }

  private recordMultiplier(log: Recorder, factor: number, cause: Cause): void {
    const source = this.feature?.id;
    const fields = source === undefined ? { factor } : { source, factor };
    // Only a user's `cause` needs the checks of `emit`, which would be a tenth of all recorded play.
    if (this.game.builtIn) log.note(MultiplierApplied, cause, fields);
    else this.emit(MultiplierApplied, fields, cause);
  }

  private recordSettled(log: Recorder, baseWin: number, win: number): void {
    log.add({ seq: log.next, type: "SpinSettled", cause: this.started!, baseWin, multiplier: this.multiplier, win });
    this.onSettled?.();
  }
}
