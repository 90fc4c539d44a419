import type { Turn } from "../events/turns.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import type { State } from "../state/state.ts";
import type { Moment } from "../timeline/moment.ts";
import type { Timings } from "../timeline/retime.ts";
import { Showing, type Changes } from "./showing.ts";

/** What changed in one turn, during a tick. `start` is the turn's, on the player's clock. */
export interface Step extends Changes {
  readonly showing: Showing;
  readonly start: number;
}

/** Plays turns back to back, as far as it is told to. */
export class TimelinePlayer {
  private readonly vocabulary: Vocabulary;
  private readonly queue: Turn[] = [];
  private timings: Timings;
  /** The turn that is in play, or else the last that was. */
  private showing: Showing;
  private inPlay = false;
  private start = 0;

  constructor(vocabulary: Vocabulary, state: State, timings: Timings) {
    this.vocabulary = vocabulary;
    this.timings = timings;
    this.showing = new Showing([], state, vocabulary, timings);
  }

  /** For `sceneAt`. */
  get moment(): Moment {
    const { vocabulary, turn, states, timeline, seq, ms } = this.showing;
    return { vocabulary, turn, states, timeline, seq, ms };
  }

  /** After the last event that has begun. */
  get state(): State {
    return this.showing.state;
  }

  get timeMs(): number {
    return this.start + this.showing.ms;
  }

  get idle(): boolean {
    return !this.inPlay && this.queue.length === 0;
  }

  add(turn: Turn): void {
    this.queue.push(turn);
  }

  retime(timings: Timings): void {
    this.timings = { ...this.timings, ...timings };
    if (this.inPlay) this.showing.retime(this.timings);
  }

  /** A step for each turn that the time reaches. What is left of it after the last turn is lost. */
  advance(ms: number): Step[] {
    const steps: Step[] = [];
    let left = ms;
    while (this.takeUp()) {
      const target = this.showing.ms + left;
      steps.push(this.moveTo(target));
      if (this.inPlay) break;
      left = target - this.showing.ms;
    }
    return steps;
  }

  skip(what: "round" | "spin"): Step[] {
    return this.takeUp() ? [this.moveTo(what === "spin" ? this.showing.endOfSpin : Infinity)] : [];
  }

  /** Begins the next turn if none is in play, and tells whether one is now. */
  private takeUp(): boolean {
    const turn = this.inPlay ? undefined : this.queue.shift();
    if (!turn) return this.inPlay;
    this.start = this.timeMs;
    this.showing = new Showing(turn, stateBefore(turn, this.state), this.vocabulary, this.timings);
    return (this.inPlay = true);
  }

  private moveTo(ms: number): Step {
    const { showing, start } = this;
    const changes = showing.moveTo(ms);
    this.inPlay = !showing.isOver;
    return { ...changes, showing, start };
  }
}

/** A round need not follow the last that was shown, so its own figures give the balance before it. */
function stateBefore(turn: Turn, last: State): State {
  const [started, ended] = [turn[0]!, turn.at(-1)!];
  if (started.type !== "RoundStarted" || ended.type !== "RoundEnded") return last;
  const balance = ended.balance - ended.win + started.bet;
  return balance === last.balance ? last : { ...last, balance };
}
