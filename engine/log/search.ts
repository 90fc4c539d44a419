import type { Field } from "../declare/field.ts";
import type { DeclaredEvent } from "../declare/manifest.ts";
import { turnsOf } from "../events/turns.ts";
import { fieldsIn, type AnyEvent } from "../events/types.ts";
import { Vocabulary } from "../events/vocabulary.ts";
import { DEFAULT_GAME } from "../games/built-in.ts";
import { InputError, quote } from "../input/errors.ts";
import { requireLog } from "../input/require-log.ts";
import { fieldsOf } from "../pattern/fields.ts";
import { matchesIn } from "../pattern/match.ts";
import { parsePattern } from "../pattern/parse.ts";
import { vocabularyFor } from "../rules/ruleset.ts";
import { vocabularyOf, type OfGame } from "./games.ts";
import { originOf } from "./origin.ts";

interface Searchable {
  readonly header: OfGame;
  readonly events: readonly AnyEvent[];
}

/** The events at which a pattern matches, in a log or in a list of events. A misspelt pattern throws. */
export function matchPatternIn(source: Searchable | readonly AnyEvent[], pattern: string): AnyEvent[] {
  if (!Array.isArray(source)) requireLog(source, "a log or a list of events, and then the pattern");
  if (typeof pattern !== "string") throw new InputError(`expected a pattern as text, not ${quote(pattern)}.`);
  const [events, vocabulary] =
    "header" in source ? [source.events, vocabularyOf(source.header)] : [source, vocabularyAround(source)];
  const parsed = parsePattern(pattern, vocabulary);
  return [...turnsOf(events)].flatMap((turn) => matchesIn(parsed, turn));
}

/**
 * Events alone have no header. Those that a game has just played remember it. For any others, a word is known if the
 * default game has it, or if the events themselves hold it.
 */
export function vocabularyAround(events: readonly AnyEvent[]): Vocabulary {
  const origin = events[0] && originOf(events[0]);
  if (origin && !origin.game.builtIn) return origin.vocabulary;
  const base = vocabularyFor(DEFAULT_GAME);
  const symbols = new Set([...base.symbols, ...(origin?.vocabulary.symbols ?? [])]);
  const features = new Map(base.manifest.features.map((feature) => [feature.id, feature]));
  const unknownTypes = new Map<string, Record<string, Field>>();
  for (const event of events) {
    if (event.type === "FeatureTriggered" && !features.has(event.feature)) {
      features.set(event.feature, { id: event.feature, title: event.feature, modes: [`FEATURE_${event.feature}`] });
    }
    if (!base.kinds.has(event.type)) {
      unknownTypes.set(event.type, { ...unknownTypes.get(event.type), ...fieldsSeenIn(fieldsIn(event)) });
      continue;
    }
    for (const [key, value] of Object.entries(event)) {
      if (fieldsOf(base, event.type).get(key)?.[0]?.kind !== "symbol") continue;
      for (const id of [value].flat()) if (typeof id === "string") symbols.add(id);
    }
  }
  const seen = [...unknownTypes].map(([type, fields]): DeclaredEvent => {
    const own = Object.entries(fields).filter(([key]) => !["seq", "type", "cause"].includes(key));
    return { type, fields: Object.fromEntries(own) };
  });
  const manifest = {
    ...(origin?.vocabulary ?? base).manifest,
    symbols: [...symbols].map((id) => ({ id })),
    features: [...features.values()],
    events: [...(origin?.vocabulary ?? base).manifest.events, ...seen],
  };
  return new Vocabulary(manifest, base.config, { events: DEFAULT_GAME.events });
}

function fieldsSeenIn(values: object): Record<string, Field> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, fieldSeenIn(value)]));
}

function fieldSeenIn(value: unknown): Field {
  if (Array.isArray(value)) return { kind: "list", of: fieldSeenIn(value[0]) };
  if (typeof value === "boolean") return { kind: "flag" };
  if (typeof value !== "object" || value === null) return { kind: "any" };
  return Object.keys(value).join() === "col,row" ? { kind: "cell" } : { kind: "object", fields: fieldsSeenIn(value) };
}
