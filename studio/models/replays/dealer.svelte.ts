import { Subject, type Observable } from "rxjs";
import type { AnyForce, Turn } from "../../../engine/events/index.ts";
import type { Command } from "../../../engine/rules/index.ts";
import type { Start } from "../../../engine/state/index.ts";
import type { Player } from "../../playback/player.ts";
import type { ReplayFile } from "../../storage/replay-file.svelte.ts";
import type { Drafts } from "../../ui/drafts.svelte.ts";
import type { Desk } from "./desk.svelte.ts";
import { ForcePicks } from "./force-picks.svelte.ts";
import type { Games } from "../project/games.svelte.ts";
import type { Live } from "../live/live.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Now } from "../now.svelte.ts";
import type { Rules } from "../project/rules.svelte.ts";
import type { Upkeep } from "./upkeep.ts";

interface Parts {
  readonly desk: Desk;
  readonly drafts: Drafts;
  readonly games: Games;
  readonly live: Live;
  readonly notices: Notices;
  readonly now: Now;
  readonly player: Player;
  readonly rules: Rules;
  readonly upkeep: Upkeep;
}

/** A command that waits for its turn, with the replay that it was given for. */
interface Order {
  file: ReplayFile;
  readonly command: Command;
}

interface Played {
  readonly turn: Turn;
  readonly replayId: string;
}

export const BETS_PER_LINE = [1, 2, 5, 10, 20, 50, 100] as const;

/** Takes the user's commands, plays them at the end of the open replay, and shows what came of them. */
export class Dealer {
  /** Each turn that was played in this tab, as opposed to watched. */
  readonly played$: Observable<Played>;

  seed: number = $state(1);
  round: number = $state(1);
  betPerLine: number = $state(1);
  /** Why what is typed for the seed or round can't be used. No round is played until it is mended. */
  faults: Record<"seed" | "round", string> = $state({ seed: "", round: "" });
  /** For the next round. */
  readonly picks = new ForcePicks(
    () => ({ game: this.parts.games.current, config: this.parts.desk.config }),
    () => this.parts.drafts,
  );
  /** Whether the force outlasts the next spin. */
  keepForce: boolean = $state(false);
  /** Whether a round follows each round. It waits at a breakpoint, and ends when the user takes the playhead. */
  autoplay: boolean = $state(false);

  /** Whether the user chose the next round's number, which a new seed or replay then leaves alone. */
  private roundChosen = false;
  /** The first is being played. */
  private orders: Order[] = [];
  private readonly parts: Parts;
  private readonly played = new Subject<Played>();

  constructor(parts: Parts) {
    this.parts = parts;
    this.played$ = this.played.asObservable();
    parts.player.stopped$.subscribe((reason) => {
      if (reason === "end" && this.autoplay && this.orders.length === 0) this.spin();
    });
    parts.player.interrupted$.subscribe(() => (this.autoplay = false));
  }

  /** The balance and wand at the end of the open replay, where the next command is played. */
  get end(): Start {
    const { replay } = this.parts.desk;
    return replay.startOf(replay.turns.length);
  }

  get force(): AnyForce | undefined {
    return this.picks.force;
  }

  get bet(): number {
    return this.betPerLine * this.parts.desk.config.lineBets;
  }

  /** What a bought round costs, where the config sells one. */
  get price(): number | undefined {
    const { buy } = this.parts.desk.config;
    return buy && this.bet * buy.cost;
  }

  /** For a replay that has just been opened. One that was started for a waiting command goes on as the last did. */
  reset(): void {
    if (this.parts.upkeep.isMoving) return;
    this.autoplay = false;
    this.restartRounds();
    this.follow();
  }

  /** Goes on from the open replay's last round. */
  follow(): void {
    const last = this.parts.desk.replay.turns.findLast((turn) => turn.round);
    const started = last && this.parts.desk.replay.eventAt(last.seq);
    if (started?.type !== "RoundStarted") return;
    this.seed = started.seed;
    this.round = started.round + 1;
    this.roundChosen = false;
    this.betPerLine = started.betPerLine;
  }

  setSeed(seed: number): void {
    if (seed !== this.seed) this.restartRounds();
    this.seed = seed;
  }

  setRound(round: number): void {
    this.round = round;
    this.roundChosen = true;
  }

  clearForce(): void {
    this.picks.clear();
  }

  /** With `buy`, the round is bought. */
  spin(buy = false): void {
    const { seed, round, betPerLine, force, faults, picks } = this;
    const fault = faults.seed || faults.round || picks.fault;
    if (fault) {
      this.autoplay = false;
      return this.parts.notices.warn(fault, undefined, () => [...Object.values(faults), picks.fault].includes(fault));
    }
    this.run({ type: "PlayRound", seed, round, betPerLine, force, ...(buy && { buy }) });
    this.round++;
    this.roundChosen = false;
    if (!this.keepForce) this.picks.clear();
  }

  toggleAutoplay(): void {
    this.autoplay = !this.autoplay;
    const { playing, loop } = this.parts.now;
    if (this.autoplay && (!playing || loop)) this.spin();
  }

  /** Autoplay that has paused on the replay's last event, as at a breakpoint there, goes on with the next round. */
  togglePlay(): void {
    const { player } = this.parts;
    const { playback, playhead, playing } = player.state;
    if (this.autoplay && !playing && playback.isAtEnd(playhead)) this.spin();
    else player.toggle();
  }

  /** Enough for a good many rounds at the current bet. */
  addCredits(amount: number = Math.max(1_000, this.bet * 40)): void {
    this.run({ type: "AddCredits", amount });
  }

  /** Plays a command once those before it are played, saves it and starts showing it. */
  run(command: Command): void {
    const { live, notices } = this.parts;
    notices.forgetFailures();
    if (live.current) {
      this.autoplay = false;
      return notices.info(`Only ${live.current.info.name} plays in this replay.`);
    }
    if (this.orders.push({ file: this.parts.desk.file, command }) === 1) void this.serve();
  }

  private async serve(): Promise<void> {
    for (let order = this.orders[0]; order; order = this.orders[0]) {
      const game = this.parts.games.of(order.file.replay.header);
      try {
        await this.play(order);
        this.orders.shift();
      } catch (error) {
        // Rules that were saved meanwhile get their own try.
        if (game === this.parts.games.of(order.file.replay.header)) this.refuse(order, error);
      }
    }
  }

  private async play(order: Order): Promise<void> {
    const { desk, games, player, rules, upkeep } = this.parts;
    const { id } = order.file;
    const fit = await upkeep.fileToPlayOn(order.file);
    if (!fit) return;
    for (const waiting of this.orders) if (waiting.file.id === id) waiting.file = fit;
    const { replay } = fit;
    const game = games.of(replay.header);
    const turn = (await rules.play(replay, [order.command]))[0]!;
    const file = await desk.latest(fit);
    if (!file) return;
    // Another tab has played on meanwhile, or a rule was saved.
    if (file.replay.length !== replay.length || games.of(replay.header) !== game) return this.play(order);
    void desk.append(file, turn);
    this.played.next({ turn, replayId: file.id });
    if (file !== desk.file) return;
    if (this.orders.length === 1 && file !== fit) this.follow();
    player.playFrom(replay.turns.length);
  }

  /** A command that is refused changes nothing, and the user is told why. Those that wait behind it go with it. */
  private refuse({ file, command }: Order, error: unknown): void {
    const { desk, games, notices } = this.parts;
    this.orders = this.orders.filter((order) => order.file.id !== file.id);
    if (file.id !== desk.file.id) return notices.fail(error);
    this.autoplay = false;
    if (command.type !== "PlayRound") return notices.fail(error);
    if (command.seed === this.seed) this.round = command.round;
    if (command.force) this.picks.putBack();
    const cost = (): number => (command.buy && this.price) || this.bet;
    const isShort = (): boolean => this.end.balance < cost();
    const topUp = (): void => this.addCredits(command.buy ? Math.max(1_000, cost() * 4) : undefined);
    if (games.current && isShort()) notices.fail(error, { label: "Add credits", run: topUp }, isShort);
    else notices.fail(error);
  }

  private restartRounds(): void {
    if (!this.roundChosen && !this.faults.round) this.round = 1;
  }
}
