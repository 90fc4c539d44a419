import { Subject, type Observable } from "rxjs";
import { COLS } from "../../engine/config/vocabulary.ts";
import type { Force } from "../../engine/events/force.ts";
import type { Turn } from "../../engine/events/turns.ts";
import type { Command } from "../../engine/rules/commands.ts";
import { Table } from "../../engine/rules/table.ts";
import type { Start } from "../../engine/state/state.ts";
import type { Player } from "../playback/player.ts";
import type { Desk } from "./desk.svelte.ts";
import type { Notices } from "./notices.svelte.ts";
import type { Now } from "./now.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly notices: Notices;
  readonly now: Now;
  readonly player: Player;
}

export const BETS_PER_LINE = [1, 2, 5, 10, 20, 50, 100] as const;
const NO_TAROTS: readonly (string | null)[] = new Array<null>(COLS).fill(null);

/** Takes the user's commands, plays them at the end of the open replay, and shows what came of them. */
export class Dealer {
  /** Each turn that was played in this tab, as opposed to watched. */
  readonly played$: Observable<Turn>;

  seed: number = $state(1);
  round: number = $state(1);
  betPerLine: number = $state(1);
  /** Why what is typed for the seed or round can't be used. No round is played until it is mended. */
  faults: Record<"seed" | "round", string> = $state({ seed: "", round: "" });
  /** The tarot forced on each column. */
  tarots: readonly (string | null)[] = $state.raw(NO_TAROTS);
  /** Whether the force outlasts the next spin. */
  keepForce: boolean = $state(false);
  /** Whether a round follows each round. It waits at a breakpoint, and ends when the user takes the playhead. */
  autoplay: boolean = $state(false);

  /** Whether the user chose the next round's number, which a new seed or replay then leaves alone. */
  private roundChosen = false;
  private readonly parts: Parts;
  private readonly played = new Subject<Turn>();

  constructor(parts: Parts) {
    this.parts = parts;
    this.played$ = this.played.asObservable();
    parts.player.stopped$.subscribe((reason) => {
      if (reason === "end" && this.autoplay) this.spin();
    });
    parts.player.interrupted$.subscribe(() => (this.autoplay = false));
  }

  /** The balance and wand at the end of the open replay, where the next command is played. */
  get end(): Start {
    const { replay } = this.parts.desk;
    return replay.startOf(replay.turns.length);
  }

  get bet(): number {
    return this.betPerLine * this.parts.desk.config.lineBets;
  }

  get force(): Force | undefined {
    const tarots = this.tarots
      .filter((tarot, col): tarot is string => tarot !== null && this.tarots.indexOf(tarot) === col)
      .map((tarotType) => ({
        tarotType,
        columns: this.tarots.flatMap((tarot, col) => (tarot === tarotType ? [col] : [])),
      }));
    return tarots.length > 0 ? { tarots } : undefined;
  }

  /** For a replay that has just been opened. */
  reset(): void {
    const ids = this.parts.desk.config.symbols.map(({ id }) => id);
    this.autoplay = false;
    this.tarots = this.tarots.map((tarot) => (tarot !== null && ids.includes(tarot) ? tarot : null));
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
    this.tarots = NO_TAROTS;
  }

  spin(): void {
    const { seed, round, betPerLine, force, faults } = this;
    if (faults.seed || faults.round) {
      this.autoplay = false;
      const fault = faults.seed || faults.round;
      return this.parts.notices.warn(fault, undefined, () => Object.values(faults).includes(fault));
    }
    if (!this.run({ type: "PlayRound", seed, round, betPerLine, force })) return;
    this.round++;
    this.roundChosen = false;
    if (!this.keepForce) this.clearForce();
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

  /** Plays a command, saves it and starts showing it. One that is refused changes nothing, and the user is told why. */
  run(command: Command): Turn | undefined {
    const { desk, player, notices } = this.parts;
    const { replay } = desk;
    const { end } = this;
    let turn: Turn;
    notices.forgetFailures();
    try {
      turn = new Table(replay.header.config, end, replay.length).run(command);
    } catch (error) {
      const isShort = (): boolean => this.end.balance < this.bet;
      this.autoplay = false;
      if (command.type !== "PlayRound" || !isShort()) notices.fail(error);
      else notices.fail(error, { label: "Add credits", run: () => this.addCredits() }, isShort);
      return undefined;
    }
    desk.append(turn);
    this.played.next(turn);
    player.playFrom(replay.turns.length);
    return turn;
  }

  private restartRounds(): void {
    if (!this.roundChosen && !this.faults.round) this.round = 1;
  }
}
