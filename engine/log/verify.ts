import { turnsOf, type Turn } from "../events/turns.ts";
import type { ArcanaEvent } from "../events/types.ts";
import { InputError } from "../input/errors.ts";
import { commandOf } from "../rules/commands.ts";
import { Table } from "../rules/table.ts";
import type { Log } from "./log.ts";

/** The first place where a log and today's rules part. */
export interface Mismatch {
  readonly seq: number;
  /** What the log holds there, unless its turn has ended. */
  readonly recorded?: ArcanaEvent | undefined;
  /** What the rules give there, unless their turn has ended or they refuse the command. */
  readonly expected?: ArcanaEvent | undefined;
  /** Why the rules refuse the command, if they do. */
  readonly refusal?: string;
}

export type Verdict = { readonly ok: true } | ({ readonly ok: false } & Mismatch);

/** Plays every command of a log again, and compares. */
export function verifyLog({ header, events }: Log): Verdict {
  const table = new Table(header.config, header.start);
  for (const turn of turnsOf(events)) {
    const mismatch = verifyTurn(table, turn);
    if (mismatch) return { ok: false, ...mismatch };
  }
  return { ok: true };
}

/** Plays one turn's command on a table that stands just before it. */
export function verifyTurn(table: Table, turn: Turn): Mismatch | undefined {
  const first = turn[0]!;
  let played: Turn;
  try {
    played = table.run(commandOf(first)!);
  } catch (error) {
    if (error instanceof InputError) return { seq: first.seq, recorded: first, refusal: error.message };
    throw error;
  }
  for (let at = 0; at < Math.max(turn.length, played.length); at++) {
    const [recorded, expected] = [turn[at], played[at]];
    if (JSON.stringify(recorded) !== JSON.stringify(expected)) return { seq: first.seq + at, recorded, expected };
  }
  return undefined;
}
