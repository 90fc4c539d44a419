// Plays logs again on today's rules, and says what has changed, and why.
import type { AnyConfig } from "../declare/config.ts";
import { ofType, type Turn } from "../events/turns.ts";
import { fieldsIn, type AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { counted, formatNumber } from "../events/wording.ts";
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

export type CheckedFile = { readonly file: string } & (
  | { readonly status: "same" }
  | ({ readonly status: "changed" } & Change)
  | { readonly status: "unreadable"; readonly error: string }
);

export type ChangedFile = Extract<CheckedFile, { readonly status: "changed" }>;

interface ChangeGroup {
  readonly cause: string;
  readonly files: readonly string[];
  /** Over those that could be played to their end. */
  readonly win: { readonly was: number; readonly now: number };
  /** The one with the fewest events. */
  readonly example: ChangedFile;
}

export interface CheckReport {
  readonly same: number;
  readonly changed: number;
  readonly unreadable: number;
  /** The largest first. */
  readonly groups: readonly ChangeGroup[];
  readonly files: readonly CheckedFile[];
}

const LONGEST_VALUE = 120;
const FAILS = "cannot be played to its end";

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
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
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

export function resultOf(file: string, change: Change | undefined): CheckedFile {
  return change ? { file, status: "changed", ...change } : { file, status: "same" };
}

/** Bad input makes one file unreadable. Any other error is a bug, and is thrown on. */
export function unreadable(file: string, error: unknown): CheckedFile {
  if (!(error instanceof InputError)) throw error;
  return { file, status: "unreadable", error: error.message };
}

export function reportOf(files: readonly CheckedFile[]): CheckReport {
  const changed = files.filter((file) => file.status === "changed");
  const groups = [...new Set(changed.map(({ cause }) => cause))].map((cause): ChangeGroup => {
    const members = changed.filter((file) => file.cause === cause);
    const played = members.filter(({ win }) => win.now !== null);
    const sum = (side: "was" | "now"): number => played.reduce((total, { win }) => total + win[side]!, 0);
    return {
      cause,
      files: members.map(({ file }) => file),
      win: { was: sum("was"), now: sum("now") },
      example: members.reduce((least, file) => (file.events < least.events ? file : least)),
    };
  });
  const same = files.filter(({ status }) => status === "same").length;
  groups.sort((a, b) => b.files.length - a.files.length);
  return { same, changed: changed.length, unreadable: files.length - same - changed.length, groups, files };
}

/** As in "41 replays: first differs at SpinSettled.win". */
export function headingOf({ files, cause }: ChangeGroup): string {
  return `${counted(files.length, "replay")}: ${cause}`;
}

/** As in "1,200 → 1,150 (−50)". Undefined where nothing could be played. */
export function winsInWords({ was, now }: Change["win"], cause: string): string | undefined {
  if (now === null || cause === FAILS) return undefined;
  if (was === now) return `${formatNumber(was)}, as before`;
  return `${formatNumber(was)} → ${formatNumber(now)} (${now > was ? "+" : "−"}${formatNumber(Math.abs(now - was))})`;
}

/** As in "200 replays: 157 same, 41 changed, 2 unreadable". */
export function summaryOf({ files, same, changed, unreadable }: CheckReport): string {
  const parts = Object.entries({ same, changed, unreadable }).filter(([, count]) => count > 0);
  return `${counted(files.length, "replay")}: ${parts.map(([status, count]) => `${formatNumber(count)} ${status}`).join(", ")}`;
}
