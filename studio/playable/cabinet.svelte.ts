import { prefersReducedMotion } from "svelte/motion";
import type { AnyConfig } from "../../engine/declare/index.ts";
import { InputError, messageOf } from "../../engine/input/index.ts";
import { TimelinePlayer } from "../../engine/player/for-studio.ts";
import { costOf, type Command } from "../../engine/rules/index.ts";
import type { State } from "../../engine/state/index.ts";
import type { Moment } from "../../engine/timeline/index.ts";
import { sceneAt, STAGE, stateOf, type Scene } from "../../engine/view/index.ts";
import { BETS_PER_LINE } from "../models/replays/dealer.svelte.ts";
import { ForcePicks } from "../models/replays/force-picks.svelte.ts";
import { recall, remember } from "../storage/preferences.ts";
import { Drafts } from "../ui/drafts.svelte.ts";
import { Ledger } from "./ledger.ts";
import { balanceAt, isBigWin, winAt } from "./meters.ts";
import { openingGrid } from "./opening-grid.ts";
import type { SittingsDatabase } from "./sittings.ts";
import { Soundtrack } from "./soundtrack.ts";
import type { Build } from "./unpack.ts";

export type Sheet = "menu" | "rules" | "autoplay" | "buy" | "credits";

export interface SheetProps {
  readonly cabinet: Cabinet;
  readonly onclose: () => void;
}

const TURBO_SPEED = 2.5;
/** A stalled or hidden tab picks up where it was, instead of jumping ahead. */
const LONGEST_TICK = 100;
/** In milliseconds: how long a result stands before the next spin follows it, and a big win before it fades. */
const PAUSE = { lost: 350, won: 1000, big: 2500 };
/** The fewest rounds that added credits pay for. */
const ROUNDS_ADDED = 10;

/** A build's game, without its screen: it takes the player's presses, and says what is to be shown. */
export class Cabinet {
  readonly build: Build;
  readonly config: AnyConfig;
  readonly sittings: SittingsDatabase;
  readonly ledger: Ledger;
  readonly bets: readonly number[];

  moment: Moment;
  phase: "idle" | "dealing" | "showing" = $state("idle");
  /** Whether the round on show was begun before a reload, or in another tab. */
  resumed = $state(false);
  /** The amount that is being celebrated, or 0. */
  bigWin = $state(0);
  betPerLine: number;
  /** The rounds that autoplay has yet to start. */
  autoLeft = $state(0);
  stopOnFeature = $state(false);
  turbo = $state(recall("build.turbo") === true);
  sound = $state(recall("build.sound") !== false);
  sheet: Sheet | undefined = $state();
  /** Why the last press did nothing. */
  fault = $state("");
  unsaved = $state(false);
  /** Of the picture, in CSS pixels. */
  width: number = $state(STAGE.w);

  /** Of the next round. Only the debug panel sets these. */
  next: { readonly seed: number; readonly round: number };
  /** Why text that was typed in the debug panel can't be used. */
  refusal: { readonly reason: string; readonly holds: () => boolean } | undefined = $state.raw();
  readonly faults = $state({ seed: "", round: "" });
  readonly drafts = new Drafts({ warn: (reason, holds) => (this.refusal = { reason, holds }) });
  readonly picks = new ForcePicks(
    () => ({ game: this.build.game, config: this.config }),
    () => this.drafts,
  );
  keepForce = $state(false);
  overlays: readonly string[] = $state.raw([]);

  readonly scene: Scene = $derived.by(() => {
    const { overlays, width, build } = this;
    return sceneAt(this.moment, build.look, {
      overlays,
      width,
      reducedMotion: prefersReducedMotion.current,
      sequences: build.art.lengths,
    });
  });
  readonly balance: number = $derived.by(() => balanceAt(this.moment));
  readonly win: number = $derived.by(() => winAt(this.moment, this.scene));

  private readonly soundtrack: Soundtrack;
  private readonly opening: State["grid"] | undefined;
  private player: TimelinePlayer;
  private frame = 0;
  private pause: ReturnType<typeof setTimeout> | undefined;
  /** The ledger does one thing at a time. */
  private work: Promise<void> = Promise.resolve();

  constructor(build: Build, sittings: SittingsDatabase) {
    const { playable, game } = build;
    this.build = build;
    this.config = playable.header.config;
    this.sittings = sittings;
    this.ledger = new Ledger(playable, game, sittings);
    this.soundtrack = new Soundtrack(build);
    this.opening = openingGrid(playable, game);
    this.bets = [...new Set([...BETS_PER_LINE, playable.betPerLine])].sort((a, b) => a - b);
    this.betPerLine = $state(playable.betPerLine);
    this.next = $state.raw({ seed: playable.seed, round: playable.from });
    this.player = this.playerAtRest();
    this.moment = $state.raw(this.player.moment);
  }

  /** Whether the player may bet, or change the bet. */
  get ready(): boolean {
    return this.phase === "idle" && this.autoLeft === 0;
  }

  /** What Spin costs. */
  get bet(): number {
    return this.costAt(this.betPerLine);
  }

  /** What a bought round costs, where one is on offer. */
  get price(): number | undefined {
    return this.config.buy && !this.build.playable.buy ? costOf(this.config, this.betPerLine, true) : undefined;
  }

  /** What "Add credits" adds. */
  get topUp(): number {
    return Math.max(this.config.startBalance, ROUNDS_ADDED * this.bet, this.price ?? 0);
  }

  costAt(betPerLine: number): number {
    return costOf(this.config, betPerLine, this.build.playable.buy);
  }

  /** The next bet up or down, if there is one. */
  betBeside(step: 1 | -1): number | undefined {
    return step > 0
      ? this.bets.find((bet) => bet > this.betPerLine)
      : this.bets.findLast((bet) => bet < this.betPerLine);
  }

  /** The big button, and Space: a spin, or a skip of the spin on show or of autoplay's pause. */
  press(): void {
    // A round that is still being stored has its first spin skipped as soon as it shows.
    if (this.phase !== "idle") return void this.inTurn(async () => this.skip());
    void this.spin();
  }

  spin({ buy = this.build.playable.buy }: { buy?: boolean } = {}): Promise<void> {
    const sounds = this.sound && this.soundtrack.load();
    return this.deal(async () => {
      await sounds;
      const { betPerLine, faults, picks } = this;
      const mistyped = faults.seed || faults.round || picks.fault;
      if (mistyped) throw new InputError(mistyped);
      if (costOf(this.config, betPerLine, buy) > this.ledger.state.balance) {
        [this.autoLeft, this.sheet] = [0, "credits"];
        return undefined;
      }
      const forces = [this.build.playable.force, picks.force].filter(Boolean);
      const force = forces.length > 0 ? Object.assign({}, ...forces) : undefined;
      return { type: "PlayRound", ...this.next, betPerLine, buy, force };
    });
  }

  addCredits(): Promise<void> {
    return this.deal(async () => ({ type: "AddCredits", amount: this.topUp }));
  }

  startAutoplay(rounds: number): void {
    this.autoLeft = rounds;
    void this.spin();
  }

  stopAutoplay(): void {
    this.autoLeft = 0;
  }

  setTurbo(turbo: boolean): void {
    remember("build.turbo", (this.turbo = turbo));
  }

  setSound(sound: boolean): void {
    remember("build.sound", (this.sound = sound));
    if (sound) void this.soundtrack.load();
    else this.soundtrack.hush();
  }

  /** Takes up what was played before a reload, or in another tab. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      if (this.phase !== "showing" && (await this.ledger.catchUp())) this.resume();
    });
  }

  startOver(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.ready) return;
      await this.ledger.startOver();
      this.resume();
    });
  }

  /** The picture of a tab that is out of sight stands still. */
  hide(): void {
    this.soundtrack.hush();
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    return (this.work = this.work.then(task).catch((error: unknown) => {
      this.stopAutoplay();
      this.fault = messageOf(error);
    }));
  }

  private async deal(commandOf: () => Promise<Command | undefined>): Promise<void> {
    if (this.phase !== "idle") return;
    this.endPause();
    [this.phase, this.fault] = ["dealing", ""];
    const { betPerLine, ledger } = this;
    await this.inTurn(async () => {
      if (await ledger.catchUp()) this.resume();
      // A round that was paid for and never seen comes first, in the place of a new bet.
      while (!ledger.unshown) {
        this.betPerLine = betPerLine;
        const command = await commandOf();
        if (!command) return;
        if (await ledger.run(command)) return this.dealt(command);
        this.resume();
      }
    });
    if (this.phase === "dealing") this.phase = "idle";
  }

  private dealt(command: Command): void {
    this.unsaved = this.ledger.failing;
    if (command.type === "PlayRound") {
      this.next = { seed: command.seed, round: command.round + 1 };
      this.autoLeft = Math.max(0, this.autoLeft - 1);
      if (!this.keepForce) this.picks.clear();
    }
    this.present(false);
  }

  private resume(): void {
    const { playable } = this.build;
    const last = this.ledger.lastRound;
    this.next = last ? { seed: last.seed, round: last.round + 1 } : { seed: playable.seed, round: playable.from };
    this.betPerLine = last?.betPerLine ?? playable.betPerLine;
    this.present(true);
  }

  /** Shows the ledger's end, by way of a round that is yet to be seen. */
  private present(resumed: boolean): void {
    const turn = this.ledger.unshown;
    this.bigWin = 0;
    this.player = this.playerAtRest();
    if (turn) {
      [this.phase, this.resumed] = ["showing", resumed];
      this.player.add(turn);
      this.player.advance(0);
      this.tickAfter();
    }
    this.moment = this.player.moment;
  }

  private playerAtRest(): TimelinePlayer {
    const { state } = this.ledger;
    const grid = (state.round ? undefined : this.opening) ?? state.grid;
    return new TimelinePlayer(this.build.look.vocabulary, { ...state, grid }, this.build.playable.header);
  }

  private get speed(): number {
    return this.turbo ? TURBO_SPEED : 1;
  }

  private tickAfter(last?: number): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame((now) => {
      this.player.advance(Math.min(now - (last ?? now), LONGEST_TICK) * this.speed);
      this.moment = this.player.moment;
      if (this.player.idle) this.finish();
      else this.tickAfter(now);
      if (this.sound) this.soundtrack.follow(this.moment, this.speed);
    });
  }

  private skip(): void {
    if (this.phase !== "showing") return;
    this.soundtrack.hush();
    this.player.skip("spin");
    if (this.player.idle) return this.finish();
    cancelAnimationFrame(this.frame);
    clearTimeout(this.pause);
    this.moment = this.player.moment;
    // The next spin would clear the grid before the player had seen what landed.
    this.pause = setTimeout(() => this.tickAfter(), (this.scene.win ? PAUSE.won : PAUSE.lost) / this.speed);
  }

  private finish(): void {
    cancelAnimationFrame(this.frame);
    this.moment = this.player.moment;
    this.ledger.markShown();
    [this.phase, this.resumed] = ["idle", false];
    if (this.stopOnFeature && this.moment.turn.some(({ type }) => type === "FeatureTriggered")) this.stopAutoplay();
    this.endPause();
    if (isBigWin(stateOf(this.moment), this.config.lineBets)) this.bigWin = this.win;
    const pause = this.bigWin ? PAUSE.big : this.win > 0 ? PAUSE.won : PAUSE.lost;
    this.pause = setTimeout(() => (this.autoLeft > 0 ? void this.spin() : this.endPause()), pause / this.speed);
  }

  private endPause(): void {
    clearTimeout(this.pause);
    this.bigWin = 0;
  }
}
