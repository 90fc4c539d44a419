import { castDraft, type Draft } from "immer";
import type { Config } from "../config/schema.ts";
import { symbolOf } from "../config/symbols.ts";
import { cellsOf } from "../events/cells.ts";
import { causeOf } from "../events/turns.ts";
import type { ArcanaEvent } from "../events/types.ts";
import { formatPosition } from "../events/wording.ts";
import { FieldError, quote } from "../input/errors.ts";
import { FILE_LIMITS } from "../input/limits.ts";
import { unknown } from "../input/suggest.ts";
import { validate } from "../input/validate.ts";
import { EVENT_TYPES, fieldsOf } from "../pattern/fields.ts";
import { applyEvent } from "../state/evolve.ts";
import { initialState, type GameState } from "../state/state.ts";
import { wandStateSchema } from "../wand/schema.ts";
import type { LogHeader } from "./header.ts";
import { checkWand } from "./parse.ts";

/** By event type, the paths of the fields that hold symbols. */
const SYMBOL_FIELDS = new Map(
  EVENT_TYPES.map((type) => {
    const fields = [...fieldsOf(type)].filter(([, [field]]) => field!.kind === "symbol");
    return [type, fields.map(([path]) => path.split("."))];
  }),
);

/**
 * Follows a log, and refuses an event that no rules could have led to: one out of order, off the grid, or of a symbol
 * that the config lacks. It judges no outcome and no amount, so a log from other rules passes.
 */
export class Follower {
  /** The `seq` of the last event. */
  position = 0;
  private readonly config: Config;
  private readonly symbols: readonly string[];
  private readonly state: Draft<GameState>;
  /** The `seq` of the command whose events these are, until its round ends. */
  private command: number | undefined;

  constructor({ config, start }: LogHeader) {
    this.config = config;
    this.symbols = config.symbols.map(({ id }) => id);
    this.state = castDraft(initialState(start));
  }

  get inRound(): boolean {
    return this.state.round?.ended === false;
  }

  /** Throws a FieldError if the event cannot come next. */
  follow(event: ArcanaEvent): void {
    this.checkOrder(event);
    this.checkGrid(event);
    for (const path of SYMBOL_FIELDS.get(event.type)!) this.checkSymbols(event, path, 0);
    this.checkTarot(event);
    const held = this.heldByWand();
    try {
      this.apply(event);
    } catch (error) {
      // The reducer is what knows which events need a spin or a round, so no list of them is kept here.
      throw error instanceof TypeError ? this.misplaced(event) : error;
    }
    if (!Number.isSafeInteger(this.state.balance)) throw new FieldError([], "the balance passes 2⁵³−1 here.");
    if (held !== this.heldByWand()) this.checkWand(event);
  }

  /** Moves past the rest of a turn that is known to be possible. */
  trust(rest: readonly ArcanaEvent[]): void {
    // Without a wand, a round's last event holds all that outlives it.
    for (const event of this.inRound && !this.config.wand ? rest.slice(-1) : rest) this.apply(event);
  }

  private apply(event: ArcanaEvent): void {
    applyEvent(this.state, event);
    this.position = event.seq;
    if (causeOf(event) === undefined) this.command = event.seq;
    if (event.type !== "RoundEnded") return;
    // With the round goes all that its events could act on.
    this.command = undefined;
    this.state.round = this.state.spin = null;
  }

  private checkOrder(event: ArcanaEvent): void {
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
    if (("mode" in event && !this.inRound) || (type === "RoundEnded" && !this.state.spin)) throw this.misplaced(event);
  }

  private checkTarot(event: ArcanaEvent): void {
    if (event.type === "TarotLanded" && symbolOf(this.config, event.tarotType)!.tier !== "TAROT") {
      throw new FieldError(["tarotType"], `${quote(event.tarotType)} is not a tarot in this log's config.`);
    }
    if (event.type === "TarotRemoved" && !this.state.grid[event.col]!.every((cell) => cell?.isLocked)) {
      throw new FieldError(["col"], `no tarot stands on column ${event.col}.`);
    }
  }

  private checkGrid(event: ArcanaEvent): void {
    const { grid, spin } = this.state;
    const [cols, rows] = [grid.length, grid[0]!.length];
    if (event.type === "GridExpanded") {
      if (!spin) throw this.misplaced(event);
      if (event.cols >= cols && event.rows >= rows) return;
      throw new FieldError(["cols"], `a ${cols}×${rows} grid cannot expand to ${event.cols}×${event.rows}.`);
    }
    const cells = cellsOf(event, rows);
    if (cells.length > 0 && !spin) throw this.misplaced(event);
    const outside = cells.find(({ col, row }) => col >= cols || row >= rows);
    if (outside) {
      const field = ["cells", "columns", outside.col >= cols ? "col" : "row"].filter((key) => key in event).slice(0, 1);
      throw new FieldError(field, `${event.type} at ${formatPosition(outside)} is off the ${cols}×${rows} grid.`);
    }
    if (event.type === "ReelLanded" && event.symbols.length !== rows) {
      throw new FieldError(["symbols"], `must have ${rows} entries, one for each row, not ${event.symbols.length}.`);
    }
    if (event.type === "BoxFormed" && cells.length === 0) throw new FieldError([], "this box ends before it begins.");
    if (event.type === "LineWon" && event.line >= this.config.paylines.length) {
      throw new FieldError(["line"], `the config has no line ${event.line}.`);
    }
  }

  private checkSymbols(value: unknown, path: readonly string[], depth: number): void {
    if (Array.isArray(value)) {
      for (const entry of value) this.checkSymbols(entry, path, depth);
    } else if (typeof value === "string") {
      if (!this.symbols.includes(value)) throw new FieldError(path, unknown("symbol", value, this.symbols));
    } else if (value) {
      this.checkSymbols((value as Record<string, unknown>)[path[depth]!], path, depth + 1);
    }
  }

  private heldByWand(): number | undefined {
    const { wand } = this.state;
    return wand && wand.deck.length + wand.jokers.length + wand.discoveries.length;
  }

  /** Any round can become the first of a log, so the wand must always be fit for a header. */
  private checkWand({ type }: ArcanaEvent): void {
    try {
      checkWand(this.config, this.state);
      validate(wandStateSchema, this.state.wand);
    } catch (error) {
      throw error instanceof FieldError ? new FieldError([], `${type} cannot happen: ${error.message}`) : error;
    }
  }

  private misplaced({ type }: ArcanaEvent): FieldError {
    return new FieldError(["type"], `${type} cannot happen outside a ${this.inRound ? "spin" : "round"}.`);
  }
}

function gap(expected: number, seq: number): string {
  const start = `must be ${expected}, not ${seq}:`;
  if (seq < expected) return `${start} an event is repeated or out of order.`;
  return `${start} ${seq === expected + 1 ? `event ${expected} is` : `events ${expected} to ${seq - 1} are`} missing.`;
}
