import type { Draft } from "immer";
import { LIMITS } from "../declare/limits.ts";
import { spreadHeights } from "../declare/position.ts";
import type { EventKind } from "../events/kind.ts";
import { causeOf } from "../events/turns.ts";
import type { AnyEvent, KnownEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { WAND_EVENTS } from "../events/wand.ts";
import { FieldError } from "../input/errors.ts";
import { FILE_LIMITS } from "../input/limits.ts";
import { validate } from "../input/validate.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { wandStateSchema } from "../wand/schema.ts";
import { applyWandEvent, copyWandState, EMPTY_WAND, type WandState } from "../wand/state.ts";
import { findGame, vocabularyOf } from "./games.ts";
import type { AnyHeader } from "./header.ts";
import { Outline } from "./outline.ts";
import { checkWand, parseEvent } from "./parse.ts";

type WandEvent = KnownEvent<(typeof WAND_EVENTS)[number]["type"]>;

/** They may follow a command between rounds. */
const OF_THE_WAND = new Set<string>(WAND_EVENTS.map(({ type }) => type));

const AFTER_A_SPIN = new Set(["MultiplierApplied", "SpinSettled", "RoundEnded"]);

/**
 * Follows a log, and refuses an event that no rules could have led to: one out of order, out of its place or off the
 * grid. It judges no outcome and no amount, so a log from other rules passes. It keeps no board, which would cost more
 * than parsing does.
 */
export class Follower {
  /** The `seq` of the last event. */
  position = 0;
  inRound = false;
  readonly vocabulary: Vocabulary;
  /** Only for a version 1 log. Any other is read by its manifest alone, so that it reads the same everywhere. */
  private readonly possible: Ruleset["possible"];
  private readonly grid = new Outline();
  /** The `seq` of the command whose events these are, until its round ends. */
  private command: number | undefined;
  private inSpin = false;
  private multiplier = 1;
  private balance: number;
  private wand: Draft<WandState> | undefined;

  constructor(header: AnyHeader) {
    const { balance, wand } = header.start;
    this.vocabulary = vocabularyOf(header);
    this.possible = header.manifest ? undefined : findGame(header)?.possible;
    this.balance = balance;
    this.wand = wand && copyWandState(wand);
    this.grid.resize(this.vocabulary.manifest.grid);
  }

  /** A value as an event in the right shape, once it is followed. The value is its to keep. Throws a FieldError. */
  read(value: unknown): AnyEvent {
    const kind = this.vocabulary.kinds.get((value as AnyEvent | null)?.type as string);
    // Every event of a kind then shares one word, which is quicker to compare and to keep than its own copy.
    if (kind) (value as { type: string }).type = kind.type;
    // Without a kind, `parseEvent` says what the value is instead.
    const event = kind ? (kind.check(value) as AnyEvent) : parseEvent(value, this.vocabulary);
    this.follow(event, kind);
    return event;
  }

  /** Throws a FieldError if the event cannot come next. */
  follow(event: AnyEvent, kind: EventKind = this.vocabulary.kindOf(event)): void {
    this.checkOrder(event);
    this.checkPlace(event, kind);
    const { heights, tallColumns } = this.grid;
    this.apply(event, kind);
    this.possible?.get(kind.type)?.(event, { heights, tallColumns }, this.vocabulary.config);
  }

  /** Moves past the rest of a turn that is known to be possible. */
  trust(rest: readonly AnyEvent[]): void {
    // The wand's events and a round's last one hold all that outlives a turn.
    for (const event of this.vocabulary.config.wand ? rest : rest.slice(-1)) {
      if (event.type === "RoundEnded" || OF_THE_WAND.has(event.type)) this.apply(event, this.vocabulary.kindOf(event));
      this.position = event.seq;
    }
  }

  private apply(event: AnyEvent, kind: EventKind): void {
    switch (kind.type) {
      case "RoundStarted":
        return this.startRound();
      case "SpinStarted":
        return this.startSpin(event as KnownEvent<"SpinStarted">);
      case "MultiplierApplied":
        return this.multiply((event as KnownEvent<"MultiplierApplied">).factor);
      case "RoundEnded":
        return this.endRound((event as KnownEvent<"RoundEnded">).balance);
      case "CreditsAdded":
        return this.addCredits((event as KnownEvent<"CreditsAdded">).amount);
      default:
        if (kind.does.length > 0) kind.perform(event, this.grid);
        else if (OF_THE_WAND.has(kind.type)) this.applyToWand(event as WandEvent);
    }
  }

  private startRound(): void {
    this.inRound = true;
    this.grid.resize(this.vocabulary.manifest.grid);
  }

  private startSpin({ spin, cols, rows, heights }: KnownEvent<"SpinStarted">): void {
    if (spin > LIMITS.spins) throw new FieldError(["spin"], `a round has at most ${LIMITS.spins} free spins.`);
    if (heights && (heights.length !== cols || Math.max(...heights) !== rows)) {
      throw new FieldError(["heights"], `must have one entry for each of the ${cols} columns, the largest ${rows}.`);
    }
    this.inSpin = true;
    this.multiplier = 1;
    this.grid.resize(heights ?? spreadHeights(cols, rows));
  }

  private multiply(factor: number): void {
    if (Number.isSafeInteger((this.multiplier *= factor))) return;
    throw new FieldError(["factor"], "the spin's multiplier passes 2⁵³−1 here.");
  }

  private endRound(balance: number): void {
    this.balance = balance;
    this.inRound = this.inSpin = false;
    this.command = undefined;
  }

  private addCredits(amount: number): void {
    if (!Number.isSafeInteger((this.balance += amount))) throw new FieldError([], "the balance passes 2⁵³−1 here.");
  }

  /** Any round can become the first of a log, so the wand must always be fit for a header. */
  private applyToWand(event: WandEvent): void {
    const held = this.wand && heldBy(this.wand);
    const wand = (this.wand ??= copyWandState(EMPTY_WAND));
    applyWandEvent(wand, event);
    if (held === heldBy(wand)) return;
    try {
      checkWand(this.vocabulary.config, { balance: this.balance, wand });
      validate(wandStateSchema, wand);
    } catch (error) {
      throw error instanceof FieldError ? new FieldError([], `${event.type} cannot happen: ${error.message}`) : error;
    }
  }

  private checkOrder(event: AnyEvent): void {
    const { seq } = event;
    const { command, position } = this;
    if (seq !== position + 1) throw new FieldError(["seq"], gap(position + 1, seq));
    const cause = causeOf(event);
    this.position = seq;
    if (cause === undefined) {
      if (this.inRound) throw new FieldError([], `${event.type} comes before the round at seq ${command} has ended.`);
      this.command = seq;
      return;
    }
    if (command === undefined) throw this.misplaced(event);
    if (cause < command || cause >= seq) {
      throw new FieldError(["cause"], `must be an earlier event of its turn, ${command} to ${position}, not ${cause}.`);
    }
    if (seq - command >= FILE_LIMITS.eventsInTurn) {
      throw new FieldError([], `a round may have at most ${FILE_LIMITS.eventsInTurn.toLocaleString("en-US")} events.`);
    }
    if (!this.inRound && !OF_THE_WAND.has(event.type)) throw this.misplaced(event);
  }

  private checkPlace(event: AnyEvent, kind: EventKind): void {
    if (this.inSpin && !kind.namesCells) return;
    // Asked within a spin too, as it refuses a cell that is off the grid.
    const needsSpin = kind.needsSpin(event, this.grid);
    if (!this.inSpin && (needsSpin || AFTER_A_SPIN.has(kind.type))) throw this.misplaced(event);
  }

  private misplaced({ type }: AnyEvent): FieldError {
    return new FieldError(["type"], `${type} cannot happen outside a ${this.inRound ? "spin" : "round"}.`);
  }
}

function heldBy({ deck, jokers, discoveries }: WandState): number {
  return deck.length + jokers.length + discoveries.length;
}

function gap(expected: number, seq: number): string {
  const start = `must be ${expected}, not ${seq}:`;
  if (seq < expected) return `${start} an event is repeated or out of order.`;
  return `${start} ${seq === expected + 1 ? `event ${expected} is` : `events ${expected} to ${seq - 1} are`} missing.`;
}
