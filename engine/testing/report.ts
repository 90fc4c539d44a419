import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { messageOf } from "../input/errors.ts";
import { findGame, vocabularyOf } from "../log/games.ts";
import type { AnyLog } from "../log/log.ts";
import { generalStateAt } from "../log/state-at.ts";
import { writeLog } from "../log/write.ts";
import { formatGrid, formatKept } from "../state/grid-text.ts";
import { isLanding } from "../state/phases.ts";

/** From the working folder. Its name needs no quotes in any shell, and git ignores it already. */
const REPLAY_FOLDER = "node_modules/.cache/arcana";

/** What a matcher gives Vitest. The message is made only on a failure, as making it writes a file. */
export interface Outcome {
  readonly pass: boolean;
  message(): string;
}

export function eventLine(event: AnyEvent, vocabulary: Vocabulary): string {
  return `seq ${event.seq} ${event.type}: ${vocabulary.describe(event)}`;
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Paragraphs of lines as one message. */
export function paragraphs(...parts: readonly (readonly string[])[]): string {
  return parts.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}

/** The grid that an event met, and the command that opens the replay on that event. */
export function scene(log: AnyLog | undefined, event: AnyEvent | undefined): string[] {
  if (!log) return ["Give expect() the game or the whole log to see the grid and get a replay."];
  const seq = event?.seq ?? 0;
  return [...(event ? [...gridAround(log, seq), ""] : []), ...replayCommand(log, seq)];
}

/** Before the event, where a slash has not yet emptied its cells. While the reels land, once they all have. */
function gridAround(log: AnyLog, seq: number): string[] {
  const vocabulary = vocabularyOf(log.header);
  const isEarly = (event: AnyEvent | undefined): boolean =>
    event !== undefined &&
    (event.type === "RoundStarted" || event.type === "SpinStarted" || isLanding(event, vocabulary));
  let position = seq - 1;
  while (isEarly(log.events[position])) position++;
  const state = generalStateAt(log, position);
  const { round, spin } = state;
  if (!round || !spin) return [];
  const kept = findGame(log.header)?.shownFacts?.(state) ?? formatKept(state, vocabulary);
  const moment = position < seq ? `before seq ${seq}` : "as it landed";
  return [
    `The grid ${moment} (seed ${round.seed}, round ${round.round}, spin ${spin.spin}):`,
    ...indented([...formatGrid(state, vocabulary), ...(kept.length > 0 ? [kept.join(", ")] : [])]),
  ];
}

/** Gives a failure the stack of what led to it, so that the test runner shows the user's line. */
export function withStackOf(cause: Error, failure: Error): Error {
  const frames = cause.stack?.split("\n").filter((line) => /^\s+at /.test(line)) ?? [];
  return Object.assign(failure, { stack: [String(failure), ...frames].join("\n") });
}

export function replayCommand(log: AnyLog, seq: number): string[] {
  const text = writeLog(log);
  const file = `${REPLAY_FOLDER}/${createHash("sha256").update(text).digest("hex").slice(0, 12)}.arcana.jsonl`;
  try {
    mkdirSync(REPLAY_FOLDER, { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    return [`The replay could not be saved: ${messageOf(error)}`];
  }
  return ["Open the replay there:", `  npx arcana studio ${file} --at ${seq}`];
}
