import type { ArcanaEvent } from "../events/types.ts";
import { requireLog } from "../input/require-log.ts";
import { validate } from "../input/validate.ts";
import { headerSchema, type LogHeader } from "./header.ts";
import type { Log } from "./log.ts";

/** A log as JSON Lines. The same log always gives the same text. */
export function writeLog(log: Log): string {
  requireLog(log);
  return headerLine(log.header) + eventLines(log.events);
}

const EVENTS_PER_PIECE = 1_000;

/** The same text in pieces, for a log too long to be one string. */
export function* logLines({ header, events }: Log): Generator<string> {
  yield headerLine(header);
  for (let at = 0; at < events.length; at += EVENTS_PER_PIECE)
    yield eventLines(events.slice(at, at + EVENTS_PER_PIECE));
}

/** The schema puts the keys in order, however the header was put together. */
export function headerLine(header: LogHeader): string {
  return `${JSON.stringify(validate(headerSchema, header))}\n`;
}

export function eventLines(events: readonly ArcanaEvent[]): string {
  let text = "";
  for (const event of events) text += `${JSON.stringify(event)}\n`;
  return text;
}
