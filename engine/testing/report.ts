import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import type { ArcanaEvent } from "../events/types.ts";
import { describeEvent } from "../events/wording.ts";
import { messageOf } from "../input/errors.ts";
import type { Log } from "../log/log.ts";
import { writeLog } from "../log/write.ts";
import { formatGrid } from "../state/grid-text.ts";
import { stateAt } from "../state/seek.ts";

/** From the working folder. Its name needs no quotes in any shell, and git ignores it already. */
const REPLAY_FOLDER = "node_modules/.cache/arcana";

/** What a matcher gives Vitest. The message is made only on a failure, as making it writes a file. */
export interface Outcome {
  readonly pass: boolean;
  message(): string;
}

export function eventLine(event: ArcanaEvent): string {
  return `seq ${event.seq} ${event.type}: ${describeEvent(event)}`;
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Paragraphs of lines as one message. */
export function paragraphs(...parts: readonly (readonly string[])[]): string {
  return parts.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}

/** The grid that an event met, and the command that opens the replay on that event. */
export function scene(log: Log | undefined, event: ArcanaEvent | undefined): string[] {
  if (!log) return ["Give expect() the game or the whole log to see the grid and get a replay."];
  const seq = event?.seq ?? 0;
  return [...(event ? [...gridAround(log, seq), ""] : []), ...replayCommand(log, seq)];
}

/** Before the event, where a slash has not yet emptied its cells. While the reels land, once they all have. */
function gridAround(log: Log, seq: number): string[] {
  const isLanding = (position: number): boolean =>
    /^(RoundStarted|SpinStarted|CoverPlaced|CoverRemoved|ReelLanded|TarotLanded)$/.test(
      log.events[position]?.type ?? "",
    );
  let position = seq - 1;
  while (isLanding(position)) position++;
  const { grid, round, spin } = stateAt(log, position);
  if (!round || !spin) return [];
  const moment = position < seq ? `before seq ${seq}` : "as it landed";
  return [
    `The grid ${moment} (seed ${round.seed}, round ${round.round}, spin ${spin.spin}):`,
    ...indented(formatGrid(grid)),
  ];
}

function replayCommand(log: Log, seq: number): string[] {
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
