import { castDraft, type Draft } from "immer";
import { LIMITS } from "../declare/limits.ts";
import type { EventKind } from "../events/kind.ts";
import { causeOf } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { WAND_EVENTS } from "../events/wand.ts";
import { FieldError } from "../input/errors.ts";
import { FILE_LIMITS } from "../input/limits.ts";
import { validate } from "../input/validate.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { applyEvent } from "../state/evolve.ts";
import { initialState, sizeOfGrid, type State } from "../state/state.ts";
import { wandStateSchema } from "../wand/schema.ts";
import { findGame, vocabularyOf } from "./games.ts";
import type { AnyHeader } from "./header.ts";
import { checkWand } from "./parse.ts";

/** They may follow a command between rounds. */
const OF_THE_WAND = new Set<string>(WAND_EVENTS.map(({ type }) => type));

const AFTER_A_SPIN = new Set(["MultiplierApplied", "SpinSettled", "RoundEnded"]);

/**
 * Follows a log, and refuses an event that no rules could have led to: one out of order, out of its place or off the
 * grid. It judges no outcome and no amount, so a log from other rules passes.
 */
export class Follower {
  /** The `seq` of the last event. */
  position = 0;
  readonly vocabulary: Vocabulary;
  /** Only for a version 1 log. Any other is read by its manifest alone, so that it reads the same everywhere. */
  private readonly game: Ruleset | undefined;
  private readonly state: Draft<State>;
  /** The `seq` of the command whose events these are, until its round ends. */
  private command: number | undefined;

  constructor(header: AnyHeader) {
    this.vocabulary = vocabularyOf(header);
    this.game = header.manifest ? undefined : findGame(header);
    this.state = castDraft(initialState(header.start, this.vocabulary));
  }

  get inRound(): boolean {
    return this.state.round?.ended === false;
  }

  /** Throws a FieldError if the event cannot come next. */
  follow(event: AnyEvent): void {
    const { state, vocabulary } = this;
    this.checkOrder(event);
    this.checkPlace(event, vocabulary.kindOf(event));
    this.game?.checkPossible?.(event, state, vocabulary.config);
    const held = this.heldByWand();
    const paid = state.spin?.wins.length ?? 0;
    this.apply(event);
    this.checkPayouts(paid);
    if (!Number.isSafeInteger(state.balance)) throw new FieldError([], "the balance passes 2⁵³−1 here.");
    if (event.type === "MultiplierApplied" && !Number.isSafeInteger(state.spin!.multiplier)) {
      throw new FieldError(["factor"], "the spin's multiplier passes 2⁵³−1 here.");
    }
    if (held !== this.heldByWand()) this.checkWand(event);
  }

  /** Moves past the rest of a turn that is known to be possible. */
  trust(rest: readonly AnyEvent[]): void {
    // Without a wand, a round's last event holds all that outlives it.
    for (const event of this.inRound && !this.vocabulary.config.wand ? rest.slice(-1) : rest) this.apply(event);
  }

  private apply(event: AnyEvent): void {
    applyEvent(this.state, event, this.vocabulary);
    this.position = event.seq;
    if (causeOf(event) === undefined) this.command = event.seq;
    if (event.type !== "RoundEnded") return;
    // With the round goes all that its events could act on.
    this.command = undefined;
    this.state.round = this.state.spin = null;
  }

  private checkOrder(event: AnyEvent): void {
    const { seq, type } = event;
    const { command, position } = this;
    if (seq !== position + 1) throw new FieldError(["seq"], gap(position + 1, seq));
    const cause = causeOf(event);
    if (cause === undefined) {
      if (this.inRound) throw new FieldError([], `${type} comes before the round at seq ${command} has ended.`);
      return;
    }
    if (command === undefined) throw this.misplaced(event);
    if (cause < command || cause >= seq) {
      throw new FieldError(["cause"], `must be an earlier event of its turn, ${command} to ${position}, not ${cause}.`);
    }
    if (seq - command >= FILE_LIMITS.eventsInTurn) {
      throw new FieldError([], `a round may have at most ${FILE_LIMITS.eventsInTurn.toLocaleString("en-US")} events.`);
    }
    if (!this.inRound && !OF_THE_WAND.has(type)) throw this.misplaced(event);
  }

  private checkPlace(event: AnyEvent, kind: EventKind): void {
    const { grid, spin } = this.state;
    // Asked within a spin too, as it refuses a cell that is off the grid.
    const needsSpin = kind.needsSpin(event, sizeOfGrid(grid));
    if (!spin && (needsSpin || AFTER_A_SPIN.has(event.type))) throw this.misplaced(event);
    if (event.type !== "SpinStarted") return;
    const { cols, rows, heights } = event;
    if (event.spin > LIMITS.spins) throw new FieldError(["spin"], `a round has at most ${LIMITS.spins} free spins.`);
    if (heights && (heights.length !== cols || Math.max(...heights) !== rows)) {
      throw new FieldError(["heights"], `must have one entry for each of the ${cols} columns, the largest ${rows}.`);
    }
  }

  /** A manifest may pay from a field of any number, and a sum of huge ones could not be shown. */
  private checkPayouts(from: number): void {
    const wins = this.state.spin?.wins ?? [];
    for (let at = from; at < wins.length; at++) {
      if (!Number.isSafeInteger(wins[at]!.payout)) throw new FieldError([], "a payout passes 2⁵³−1 here.");
    }
  }

  private heldByWand(): number | undefined {
    const { wand } = this.state;
    return wand && wand.deck.length + wand.jokers.length + wand.discoveries.length;
  }

  /** Any round can become the first of a log, so the wand must always be fit for a header. */
  private checkWand({ type }: AnyEvent): void {
    try {
      checkWand(this.vocabulary.config, this.state);
      validate(wandStateSchema, this.state.wand);
    } catch (error) {
      throw error instanceof FieldError ? new FieldError([], `${type} cannot happen: ${error.message}`) : error;
    }
  }

  private misplaced({ type }: AnyEvent): FieldError {
    return new FieldError(["type"], `${type} cannot happen outside a ${this.inRound ? "spin" : "round"}.`);
  }
}

function gap(expected: number, seq: number): string {
  const start = `must be ${expected}, not ${seq}:`;
  if (seq < expected) return `${start} an event is repeated or out of order.`;
  return `${start} ${seq === expected + 1 ? `event ${expected} is` : `events ${expected} to ${seq - 1} are`} missing.`;
}
