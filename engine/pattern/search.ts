import { presets } from "../config/presets.ts";
import { turnsOf } from "../events/turns.ts";
import type { ArcanaEvent } from "../events/types.ts";
import { InputError, quote } from "../input/errors.ts";
import { requireLog } from "../input/require-log.ts";
import { fieldsOf } from "./fields.ts";
import { matchesIn } from "./match.ts";
import { parsePattern } from "./parse.ts";
import type { SymbolSource } from "./pattern.ts";

interface Searchable {
  readonly header: { readonly config: SymbolSource };
  readonly events: readonly ArcanaEvent[];
}

/** The events at which a pattern matches, in a log or in a list of events. A misspelt pattern throws. */
export function matchPattern(source: Searchable | readonly ArcanaEvent[], pattern: string): ArcanaEvent[] {
  if (!Array.isArray(source)) requireLog(source, "a log or a list of events, and then the pattern");
  if (typeof pattern !== "string") throw new InputError(`expected a pattern as text, not ${quote(pattern)}.`);
  const [events, symbols] =
    "header" in source ? [source.events, source.header.config] : [source, symbolsAround(source)];
  const parsed = parsePattern(pattern, symbols);
  return [...turnsOf(events)].flatMap((turn) => matchesIn(parsed, turn));
}

/** Events alone have no config. A symbol is then known if the presets have it, or if the events name it. */
export function symbolsAround(events: readonly ArcanaEvent[]): SymbolSource {
  const ids = new Set(presets.lines.symbols.map(({ id }) => id));
  for (const event of events) {
    for (const [key, value] of Object.entries(event)) {
      if (fieldsOf(event.type).get(key)?.[0]?.kind !== "symbol") continue;
      for (const id of [value].flat()) if (typeof id === "string") ids.add(id);
    }
  }
  return { symbols: [...ids].map((id) => ({ id })) };
}
