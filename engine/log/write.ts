import type { ArcanaEvent } from "../events/types.ts";
import { validate } from "../input/validate.ts";
import { headerSchema, type LogHeader } from "./header.ts";
import type { Log } from "./log.ts";

/** A log as JSON Lines. The same log always gives the same text. */
export function writeLog(log: Log): string {
  return headerLine(log.header) + eventLines(log.events);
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
