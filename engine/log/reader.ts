import { startsTurn, type Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import { counted, formatNumber } from "../events/wording.ts";
import { FieldError, InputError } from "../input/errors.ts";
import { JsonLines } from "../input/json-lines.ts";
import { inFile, LineError, lineOfField } from "../input/json.ts";
import type { AnyHeader } from "./header.ts";
import { LineBuffer } from "./line-buffer.ts";
import type { CutOff } from "./log.ts";
import { parseHeader, type KnownGames } from "./parse.ts";
import { Follower } from "./possible.ts";

/** Whoever a reader hands a log to. */
export interface LogSink {
  /** For a sink that takes many logs. */
  readonly known?: KnownGames;
  header(header: AnyHeader): void;
  /** Each turn, whole and checked, in order. */
  turn(turn: Turn): void;
  /**
   * The turn that a command's event is expected to begin, for a sink that plays it anyway. Where the text spells just
   * that turn, it is neither parsed nor checked, and the sink gets these very events back.
   */
  foresee?(command: AnyEvent): Turn | undefined;
}

/**
 * Reads a log in pieces, in any of the forms in which people send one, and holds no more than a turn of it.
 * `push` and `end` throw an InputError that names the line and the cause, and the file if it is given a `name`.
 */
export class LogReader {
  private readonly sink: LogSink;
  private readonly name: string | undefined;
  private readonly lines = new JsonLines((value, line, json) => this.take(value, line, json));
  private readonly foreseen = new LineBuffer();
  private follower: Follower | undefined;
  private turn: AnyEvent[] = [];
  private rounds = 0;

  constructor(sink: LogSink, name?: string) {
    this.sink = sink;
    this.name = name;
  }

  /** Give it either bytes or text throughout. A line of text needs no line break to be read at once. */
  push(piece: Uint8Array | string): void {
    inFile(this.name, () => this.lines.push(piece));
  }

  /** Says what was lost, if the log was cut off. Pass `false` where its source is known to have stopped short. */
  end(sourceIsWhole = true): CutOff | undefined {
    return inFile(this.name, () => {
      const ending = this.lines.end();
      const { line, blank } = ending;
      const whole = ending.whole && sourceIsWhole;
      if (!this.follower) {
        if (!whole) throw new LineError(line || 1, "was cut off within its header, before any round.");
        throw new InputError(blank ? "is empty." : "is not an Arcana log: it has no header line.");
      }
      if (whole && !this.follower.inRound) return void this.handOver();
      return this.cutOff(line, this.follower.position - this.turn.length);
    });
  }

  private take(value: object, line: number, json: string): void {
    try {
      if (this.follower) this.takeEvent(value, this.follower);
      else this.takeFirst(value);
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      throw new LineError(line - 1 + lineOfField(json, error.path), error.message, { cause: error });
    }
  }

  private takeFirst(value: { header?: unknown; events?: unknown }): void {
    // `JSON.stringify(game.log)` puts the whole log in one object.
    const events = Array.isArray(value.events) && value.header ? value.events : undefined;
    const header = parseHeader(events ? value.header : value, this.sink.known);
    this.follower = new Follower(header);
    this.sink.header(header);
    for (const event of events ?? []) this.takeEvent(event, this.follower);
  }

  private takeEvent(value: unknown, follower: Follower): void {
    const wasInRound = follower.inRound;
    const event = follower.read(value);
    if (wasInRound || !startsTurn(event)) this.turn.push(event);
    else this.startTurn(event, follower);
    if (follower.inRound || this.turn[0]!.type !== "RoundStarted") return;
    this.rounds++;
    this.handOver();
  }

  private startTurn(command: AnyEvent, follower: Follower): void {
    this.handOver();
    this.turn.push(command);
    const foreseen = this.sink.foresee?.(command)?.slice(1);
    if (!foreseen || !this.lines.skipLines(this.foreseen.add(foreseen).takeText(), foreseen.length)) return;
    follower.trust(foreseen);
    for (const event of foreseen) this.turn.push(event);
  }

  private handOver(): void {
    const { turn } = this;
    if (turn.length === 0) return;
    this.turn = [];
    this.sink.turn(turn);
  }

  private cutOff(line: number, kept: number): CutOff {
    const [first] = this.turn;
    const read = counted(this.turn.length, "event");
    const lost =
      first?.type === "RoundStarted"
        ? `Round ${first.round} of seed ${first.seed} breaks off after ${read} and is lost, with anything after it`
        : `Everything from seq ${formatNumber(kept + 1)} on is lost`;
    const left =
      kept === 0 ? "no whole round is left" : `${counted(this.rounds, "whole round")} kept, up to seq ${kept}`;
    return { line, seq: kept + 1, message: `the log was cut off at line ${line}. ${lost}; ${left}.` };
  }
}
