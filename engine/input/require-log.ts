import { InputError, quote } from "./errors.ts";

/** Plain JavaScript can pass anything as a log: most often its text, or its events alone. */
export function requireLog(value: unknown, expected = "a log, as readLog and game.log give"): void {
  const { header, events } = Object(value) as { header?: unknown; events?: unknown };
  if (!header || !Array.isArray(events)) throw new InputError(`expected ${expected}, not ${quote(value)}.`);
}
