// Plays logs again on today's rules, and says what has changed, and why.
import type { AnyConfig } from "../declare/config.ts";
import { ofType, type Turn } from "../events/turns.ts";
import { fieldsIn, type AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { shortened } from "../events/wording.ts";
import { InputError, messageOf } from "../input/errors.ts";
import { sameJson } from "../input/same-json.ts";
import { differingFields, diffTurns, type EventRow } from "../log/diff-turns.ts";
import { vocabularyOf } from "../log/games.ts";
import type { AnyHeader } from "../log/header.ts";
import { Rerun } from "../log/rerun.ts";
import { vocabularyFor, type Ruleset } from "../rules/ruleset.ts";

/** Where a log first parts from today's rules. */
export interface Change {
  /** The same for every log that parts in the same way, such as "first differs at SpinSettled.win". */
  readonly cause: string;
  /** In the log: the event that differs or is gone, or else the one before what is new. */
  readonly seq: number;
  /** The event there and its counterpart, in words. Null where there is none. */
  readonly was: string | null;
  readonly now: string | null;
  /** How many events the log has. */
  readonly events: number;
  /** What all its rounds won. It is null now where the rules could not play them all. */
  readonly win: { readonly was: number; readonly now: number | null };
}

const LONGEST_VALUE = 120;
export const FAILS = "cannot be played to its end";

/** Checks one log, turn by turn, in memory that does not grow with it. */
export class Checker {
  private readonly rerun: Rerun;
  private readonly words: Readonly<Record<"was" | "now", Vocabulary>>;
  private readonly describeFault: (error: InputError) => string;
  private first: Pick<Change, "cause" | "seq" | "was" | "now"> | undefined;
  private readonly win: { was: number; now: number | null } = { was: 0, now: 0 };
  private events = 0;

  /** `config` has been checked. */
  constructor(
    header: AnyHeader,
    game: Ruleset,
    config: AnyConfig,
    describeFault: Checker["describeFault"] = messageOf,
  ) {
    const bare = { ...header, notes: undefined, overrides: undefined, cues: undefined, at: undefined };
    this.rerun = new Rerun(bare, game, config, () => undefined);
    this.words = { was: vocabularyOf(header, game), now: vocabularyFor(game, config) };
    this.describeFault = describeFault;
  }

  /** Undefined where the events are the same. */
  get change(): Change | undefined {
    return this.first && { ...this.first, events: this.events, win: this.win };
  }

  turn(recorded: Turn): void {
    const { win } = this;
    this.events += recorded.length;
    win.was += winOf(recorded);
    if (win.now === null) return;
    let played: Turn[];
    try {
      played = [...this.rerun.play(recorded)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const [command] = recorded as [AnyEvent];
      this.first = {
        cause: FAILS,
        seq: command.seq,
        was: this.inWords(command, "was"),
        now: this.describeFault(error),
      };
      win.now = null;
      return;
    }
    win.now += winOf(played.at(-1) ?? []);
    if (this.first || (played.length === 1 && sameJson(recorded, played[0]))) return;
    const { a, b, fields, seq } = partingOf(recorded, played);
    const place = a && b ? `${a.type}.${fields[0]}` : a ? `${a.type}, which is gone` : `${b!.type}, which is new`;
    this.first = {
      cause: `first differs at ${place}`,
      seq,
      was: this.inWords(a, "was", fields),
      now: this.inWords(b, "now", fields),
    };
  }

  /** An event's wording may leave out the very field that differs, so that follows it. */
  private inWords(event: AnyEvent | undefined, side: "was" | "now", [field]: readonly string[] = []): string | null {
    if (!event) return null;
    const detail = field === undefined ? "" : ` (${field} ${inShort(fieldsIn(event)[field])})`;
    return `${event.type}: ${this.words[side].describe(event)}${detail}`;
  }
}

function inShort(value: unknown): string {
  const text =
    JSON.stringify(value)
      ?.replace(/\{"col":(\d+),"row":(\d+)\}/g, "($1,$2)")
      .replaceAll('"', "") ?? "left out";
  return shortened(text, LONGEST_VALUE);
}

function winOf(turn: Turn): number {
  return ofType(turn.slice(-1), "RoundEnded")[0]?.win ?? 0;
}

type Parting = Pick<EventRow, "a" | "b" | "fields"> & { readonly seq: number };

/** `played` is the turn played again, after any credits that it needed. */
function partingOf(recorded: Turn, played: readonly Turn[]): Parting {
  const rows = diffTurns(recorded, played.at(-1), 0);
  // A force loses what no longer fits because of a later difference, and that is the one to tell of.
  const telling = rows.findIndex(
    ({ same, a, fields }) => !same && !(a?.type === "RoundStarted" && fields.join() === "force"),
  );
  const at = telling >= 0 ? telling : rows.findIndex(({ same }) => !same);
  const row = rows[at];
  if (!row || (played.length > 1 && row.fields.join() === "balance")) {
    return { a: undefined, b: played[0]![0], fields: [], seq: recorded[0]!.seq };
  }
  const seq = rows.findLast(({ a }, index) => a && index <= at)?.a!.seq ?? recorded[0]!.seq;
  if (row.a && row.b) return { ...row, seq };
  // Where one of the same type stands in its place, and the spin has as many of them, it has changed and not gone.
  const [a, b] = (["a", "b"] as const).map((side) => rows.find((other, index) => index >= at && other[side])?.[side]);
  const countIn = (side: "a" | "b"): number =>
    rows.filter((other) => other.spin === row.spin && other[side]?.type === a!.type).length;
  const fields = a && b && a.type === b.type && countIn("a") === countIn("b") ? differingFields(a, b) : [];
  return fields.length > 0 ? { a, b, fields, seq: a!.seq } : { ...row, seq };
}
