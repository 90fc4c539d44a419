import type { AnyEvent } from "../events/types.ts";
import { formatNumber } from "../events/wording.ts";
import { InputError } from "../input/errors.ts";
import { requireLog } from "../input/require-log.ts";
import type { AnyHeader } from "./header.ts";
import type { AnyLog } from "./log.ts";
import { shapedHeader } from "./parse.ts";

/** Characters in the longest string that V8 can make, which is the least among JavaScript's engines. */
const LONGEST_TEXT = 2 ** 29 - 24;

/** A log as JSON Lines. The same log always gives the same text. */
export function writeLog(log: AnyLog): string {
  requireLog(log);
  let text = headerLine(log.header);
  for (const event of log.events) {
    const line = `${JSON.stringify(event)}\n`;
    if (text.length + line.length > LONGEST_TEXT) {
      throw new InputError(
        `this log's ${formatNumber(log.events.length)} events do not fit in one string, which is full at event ${formatNumber(event.seq)}. ` +
          "Write it in parts with cutLog, or play it with `arcana play --out`, which streams.",
      );
    }
    text += line;
  }
  return text;
}

const EVENTS_PER_PIECE = 1_000;

/** The same text in pieces, for a log too long to be one string. */
export function* logLines({ header, events }: AnyLog): Generator<string> {
  yield headerLine(header);
  for (let at = 0; at < events.length; at += EVENTS_PER_PIECE)
    yield eventLines(events.slice(at, at + EVENTS_PER_PIECE));
}

export function headerLine(header: AnyHeader): string {
  return `${JSON.stringify(shapedHeader(header))}\n`;
}

export function eventLines(events: readonly AnyEvent[]): string {
  let text = "";
  for (const event of events) text += `${JSON.stringify(event)}\n`;
  return text;
}
