import { substanceOf } from "../declare/manifest.ts";
import { turnsOf, type Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import { InputError } from "../input/errors.ts";
import { requireLog } from "../input/require-log.ts";
import { sameJson } from "../input/same-json.ts";
import { commandOf } from "../rules/commands.ts";
import { RuleError } from "../rules/faults.ts";
import { vocabularyFor, type Ruleset } from "../rules/ruleset.ts";
import type { Table } from "../rules/table.ts";
import type { AnyHeader } from "./header.ts";
import type { CutOff, AnyLog } from "./log.ts";
import type { LogSink } from "./reader.ts";
import { tableFor } from "./table.ts";

/** The first place where a log and today's rules part. */
export interface Mismatch<Event = AnyEvent> {
  readonly seq: number;
  /** What the log holds there, unless its turn has ended. */
  readonly recorded?: Event | undefined;
  /** What the rules give there, unless their turn has ended or they refuse the command. */
  readonly expected?: Event | undefined;
  /** Why the rules refuse the command, if they do. */
  readonly refusal?: string;
  /** Where all that is left of a log matches, but it was cut off. */
  readonly cutOff?: CutOff;
}

export type Verdict<Event = AnyEvent> = { readonly ok: true } | ({ readonly ok: false } & Mismatch<Event>);

/** Plays every command of a log again, and compares. */
export function verifyLog(log: AnyLog, game?: Ruleset): Verdict {
  requireLog(log);
  const { header, events, cutOff } = log;
  const table = tableFor(header, game);
  for (const turn of turnsOf(events)) {
    const mismatch = verifyTurn(table, turn);
    if (mismatch) return { ok: false, ...mismatch };
  }
  return cutOff ? { ok: false, seq: cutOff.seq, cutOff } : { ok: true };
}

/** Plays one turn's command on a table that stands just before it. */
export function verifyTurn(table: Table, turn: Turn): Mismatch | undefined {
  return compare(turn, playAgain(table, turn[0]!));
}

/** Verifies a log as a `LogReader` reads it. It foresees each turn, so only commands and turns that differ are parsed. */
export class Verifier implements LogSink {
  mismatch: Mismatch | undefined;
  /** How much has matched. */
  rounds = 0;
  events = 0;
  private table: Table | undefined;
  private played: Turn | InputError = [];

  private readonly game: Ruleset | undefined;
  /** Whether the rules declare what the log does, so that whatever they play the reader would accept. */
  private declaresAlike = true;

  constructor(game?: Ruleset) {
    this.game = game;
  }

  header(header: AnyHeader): void {
    this.table = tableFor(header, this.game);
    const { game, config } = this.table.spin;
    const { manifest } = vocabularyFor(game, config);
    this.declaresAlike = !header.manifest || sameJson(substanceOf(header.manifest), substanceOf(manifest));
  }

  foresee(command: AnyEvent): Turn | undefined {
    if (this.mismatch) return undefined;
    this.played = playAgain(this.table!, command);
    return this.played instanceof InputError || !this.declaresAlike ? undefined : this.played;
  }

  turn(turn: Turn): void {
    this.mismatch ??= compare(turn, this.played);
    if (this.mismatch) return;
    this.events += turn.length;
    if (turn[0]!.type === "RoundStarted") this.rounds++;
  }
}

function playAgain(table: Table, command: AnyEvent): Turn | InputError {
  try {
    return table.run(commandOf(command)!);
  } catch (error) {
    // A rule that throws has not refused the command. It is to be mended.
    if (error instanceof InputError && !(error instanceof RuleError)) return error;
    throw error;
  }
}

function compare(turn: Turn, played: Turn | InputError): Mismatch | undefined {
  const first = turn[0]!;
  if (played instanceof InputError) return { seq: first.seq, recorded: first, refusal: played.message };
  for (let at = 0; at < Math.max(turn.length, played.length); at++) {
    const [recorded, expected] = [turn[at], played[at]];
    if (recorded !== expected && !sameJson(recorded, expected)) return { seq: first.seq + at, recorded, expected };
  }
  return undefined;
}
