import { formatPosition } from "../../declare/position.ts";
import { ofType } from "../../events/turns.ts";
import type { AnyEvent } from "../../events/types.ts";
import type { Vocabulary } from "../../events/vocabulary.ts";
import { counted, formatNumber, nameOfRound, shortened } from "../../events/wording.ts";
import { formatJson } from "../../input/format-json.ts";
import { diffBooks, diffLogs, type LogDiff, type SettingChange, type TurnDiff } from "../../log/diff.ts";
import { vocabularyOf } from "../../log/games.ts";
import type { AnyHeader } from "../../log/header.ts";
import type { AnyLog } from "../../log/log.ts";
import { checkFitsInMemory, type LogStream } from "../../log/read.ts";
import { percent } from "../../simulation/figures.ts";
import type { WeightsDiff } from "../../stake/diff-weights.ts";
import type { BooksFlags, ProjectFlags } from "../flags.ts";
import { EXIT } from "../io/exit.ts";
import { isBooks, nameOf } from "../io/input.ts";
import { print } from "../io/output.ts";
import { eventInWords, indented, linesOf } from "../io/terminal.ts";
import { loadWording } from "../load/game.ts";
import { loadLog } from "../load/log.ts";

const MOST_LISTED = 20;
const LONGEST_VALUE = 60;

export async function run(
  fileA: string,
  fileB: string,
  flags: ProjectFlags & BooksFlags & { readonly json?: boolean },
): Promise<void> {
  const { a, b, diff, weights } = await compare(fileA, fileB, flags);
  const { game } = await loadWording(flags, a.header, b.header);
  const words = { a: vocabularyOf(a.header, game), b: vocabularyOf(b.header, game) };
  const same = diff.same && !weights?.books.length;
  if (!same) process.exitCode = EXIT.finding;
  if (flags.json) return print(formatJson({ ...diff, same, weights }));
  const sections = [
    [`A: ${nameOf(fileA)}, ${sizeOf(a)}`, `B: ${nameOf(fileB)}, ${sizeOf(b)}`],
    listed("Settings that differ:", diff.settings, settingLine),
    ...(diff.turns[0]
      ? [partingLines(diff.turns[0], words), cellLines(diff.turns), winLines(diff)]
      : [sameLines(diff)]),
    unpairedLines(diff, "a"),
    unpairedLines(diff, "b"),
    ...(weights ? [weightLines(weights), returnLines(weights)] : []),
  ];
  await print(linesOf(sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1)));
}

interface Compared {
  readonly header: AnyHeader;
  readonly rounds: number;
  readonly events: number;
}

/** Logs are held whole, to be aligned. Two exports need not be, as their books' ids say which go together. */
async function compare(
  fileA: string,
  fileB: string,
  flags: BooksFlags,
): Promise<{ a: Compared; b: Compared; diff: LogDiff; weights?: WeightsDiff | undefined }> {
  if (isBooks(fileA) && isBooks(fileB)) {
    const { openBooks } = await import("../load/books.ts");
    const { diffWeights } = await import("../../stake/diff-weights.ts");
    const [a, b] = [await openBooks(fileA, flags), await openBooks(fileB, flags)];
    const diff = a.isRising && b.isRising ? await diffBooks(a, b) : diffLogs(await collected(a), await collected(b));
    const weights = await diffWeights(a.source, b.source, a.ids);
    return { a: { ...a, rounds: a.books }, b: { ...b, rounds: b.books }, diff, weights };
  }
  const load = (file: string, other: string): Promise<AnyLog> => loadLog(file, isBooks(other) ? {} : flags);
  const [a, b] = [await load(fileA, fileB), await load(fileB, fileA)];
  return { a: comparedOf(a), b: comparedOf(b), diff: diffLogs(a, b) };
}

async function collected({ header, turns }: LogStream): Promise<AnyLog> {
  const events: AnyEvent[] = [];
  for await (const turn of turns) {
    checkFitsInMemory(events.length + turn.length);
    for (const event of turn) events.push(event);
  }
  return { header, events };
}

function comparedOf({ header, events }: AnyLog): Compared {
  return { header, rounds: ofType(events, "RoundStarted").length, events: events.length };
}

function sizeOf({ rounds, events }: Compared): string {
  return `${counted(rounds, "round")}, ${counted(events, "event")}`;
}

function listed<Item>(title: string, items: readonly Item[], lineOf: (item: Item) => string): string[] {
  if (items.length === 0) return [];
  const rest = items.length - MOST_LISTED;
  const more = rest > 0 ? [`and ${formatNumber(rest)} more; --json lists them all`] : [];
  return [title, ...indented([...items.slice(0, MOST_LISTED).map(lineOf), ...more], 2)];
}

function settingLine({ path, a, b }: SettingChange): string {
  const short = (value: unknown): string =>
    shortened(value === undefined ? "none" : JSON.stringify(value), LONGEST_VALUE);
  return `${path}: ${short(a)} → ${short(b)}`;
}

function sameLines({ same }: LogDiff): string[] {
  return [same ? "The events are the same." : "The logs start differently. From there, the events are the same."];
}

function nameOfTurn({ a, b }: TurnDiff): string {
  const command = (a ?? b)!;
  return command.type === "RoundStarted" ? nameOfRound(command) : `a ${command.type}`;
}

function partingLines(turn: TurnDiff, words: Readonly<Record<"a" | "b", Vocabulary>>): string[] {
  const { a, b, spin, fields } = turn.first;
  const side = (name: string, event: AnyEvent | undefined, vocabulary: Vocabulary): string =>
    `  ${name}: ${event ? `seq ${event.seq}  ${eventInWords(event, vocabulary)}` : "no such event"}`;
  const valueOf = (event: AnyEvent | undefined, field: string): unknown => (event as never)[field];
  return [
    `They first part in ${nameOfTurn(turn)}${spin === null ? "" : `, spin ${spin}`}:`,
    side("A", a, words.a),
    side("B", b, words.b),
    ...fields.map((path) => `  ${settingLine({ path, a: valueOf(a, path), b: valueOf(b, path) })}`),
  ];
}

/** Those of the first spin that has any. */
function cellLines(turns: readonly TurnDiff[]): string[] {
  const turn = turns.find(({ cells }) => cells.length > 0);
  if (!turn) return [];
  const { spin } = turn.cells[0]!;
  return listed(
    `The first cells that differ as they are paid, in ${nameOfTurn(turn)}, spin ${spin}:`,
    turn.cells.filter((cell) => cell.spin === spin),
    (cell) => `${formatPosition(cell)} ${cell.a ?? "none"} → ${cell.b ?? "none"}`,
  );
}

function winLines({ turns }: LogDiff): string[] {
  const shared = turns.filter(({ win }) => win.a !== null && win.b !== null);
  if (shared.length === 0) return [];
  const changed = shared.filter(({ win }) => win.a !== win.b);
  const gain = changed.reduce((sum, { win }) => sum + BigInt(win.b!) - BigInt(win.a!), 0n);
  const summary = counted(shared.length, "round differs", "rounds differ");
  if (changed.length === 0) return [`${summary}, and no win changed.`];
  const total = `${gain > 0 ? "+" : ""}${formatNumber(gain)} in all`;
  return listed(
    `${summary}, and ${counted(changed.length, "win")} changed (${total}):`,
    changed,
    (turn) => `${nameOfTurn(turn)}: ${formatNumber(turn.win.a!)} → ${formatNumber(turn.win.b!)}`,
  );
}

function weightLines({ books }: WeightsDiff): string[] {
  const title = `${counted(books.length, "book has another weight", "books have other weights")}:`;
  return listed(title, books, ({ id, a, b }) => `book ${id}: ${formatNumber(BigInt(a))} → ${formatNumber(BigInt(b))}`);
}

function returnLines({ rtp }: WeightsDiff): string[] {
  const [a, b] = [rtp.a, rtp.b].map((value) => (value === null ? "none" : percent(value, 4)));
  return a === b ? [] : [`The table's return: ${a} → ${b}`];
}

function unpairedLines({ turns }: LogDiff, side: "a" | "b"): string[] {
  const rounds = turns.filter(({ win }) => win[side] !== null && (win.a === null || win.b === null));
  return listed(
    `Only ${side.toUpperCase()} has ${counted(rounds.length, "round")}:`,
    rounds,
    (turn) => `${nameOfTurn(turn)}: won ${formatNumber(turn.win[side]!)}`,
  );
}
