// Which of a config's settings may move, from paths such as `symbols.*.baseWeight` and `features.respins.spins=2..4`.
import { field as fieldOf, type Field } from "../declare/field.ts";
import { formatPath, InputError, quote, within, type FieldPath } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { readWholeNumber } from "../input/whole-number.ts";
import type { Knob, Subject } from "./knob.ts";
import { weightKeyOf } from "./order.ts";

interface Place {
  readonly path: FieldPath;
  readonly words: FieldPath;
  readonly value: unknown;
  /** Nothing is declared of what lies within a field of any kind. */
  readonly field: Field | undefined;
}

interface Bounds {
  readonly min?: number | undefined;
  readonly max?: number | undefined;
}

const MOST_KNOBS = 1_000;

/** Where paths overlap, the last that has bounds gives them. */
export function parseKnobs(subject: Subject, ...texts: readonly string[]): Knob[] {
  const knobs = new Map<string, Knob>();
  for (const text of texts) {
    const [path = "", range] = text.split(/=(.*)/s).map((part) => part.trim());
    for (const knob of within(path || quote(text), () => knobsAt(subject, path, range))) {
      const key = JSON.stringify([knob.path, knob.stopsOf]);
      if (range !== undefined || !knobs.has(key)) knobs.set(key, knob);
    }
  }
  if (knobs.size === 0) throw new InputError(`name what may change, as in ${examplePaths(subject)[0]}.`);
  if (knobs.size > MOST_KNOBS)
    throw new InputError(`these paths name ${knobs.size} numbers. The most is ${MOST_KNOBS}.`);
  return [...knobs.values()];
}

/** Paths that are worth adjusting in this config, the likeliest first. */
export function examplePaths(subject: Subject): string[] {
  const { game, config } = subject;
  const { strips } = config as { strips?: object };
  const paths = [
    ...(strips && !Array.isArray(strips) ? Object.keys(strips).map((set) => `strips.${set}`) : ["strips"]),
    ...[weightKeyOf(subject), game.shape.form?.runs?.key].flatMap((key) => (key ? [`symbols.*.${key}`] : [])),
    "features.*.*",
  ];
  const found = paths.filter((path) => {
    try {
      return knobsAt(subject, path, undefined).length > 0;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  });
  return found.length > 0 ? found : ["lineBets"];
}

function knobsAt({ game, config }: Subject, path: string, range: string | undefined): Knob[] {
  const words = path.split(/[.[\]]+/).filter(Boolean);
  if (words.length === 0) throw new InputError("has no path before its bounds.");
  const bounds = range === undefined ? undefined : boundsOf(range);
  const root: Place = { path: [], words: [], value: config, field: fieldOf.object(game.shape.fields) };
  const named = words.reduce(step, [root]);
  const places = named.flatMap(movableIn);
  if (places.length === 0) throw new InputError(whyNotMovable(path, named));
  if (bounds && places.some(isStrip)) throw new InputError("strips take no bounds.");
  // A 0 turns something off, such as a pay for two of a kind. It moves only if it is asked for by itself, or by bounds.
  const isByName = !path.includes("*") && places[0] === named[0];
  const knobs = places.flatMap((place) => {
    if (isStrip(place)) return stopKnobsOf(place);
    return place.value !== 0 || isByName || bounds ? [numberKnobOf(place, bounds)] : [];
  });
  if (knobs.length === 0) throw new InputError("matches only 0s, which stay 0 unless they are given bounds.");
  return knobs;
}

function boundsOf(range: string): Bounds {
  const ends = range.split("..").map((end) => end.trim());
  const [min, max] = ends.map((end) => readWholeNumber(end, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
  const isRead = ends.length === 2 && [min, max].every((bound, at) => bound !== undefined || ends[at] === "");
  if (isRead && (min ?? -Infinity) <= (max ?? Infinity)) return { min, max };
  throw new InputError(
    `its bounds must be whole numbers, the lower first, as in 8..12, 8.. or ..12, not ${quote(range)}.`,
  );
}

/** The parts of some places that one word of a path names. An entry of a list goes by its id, or its place. */
function step(places: readonly Place[], word: string): Place[] {
  const literals = word.split("*").map((part) => part.replace(/\W/g, "\\$&"));
  const pattern = new RegExp(`^${literals.join(".*")}$`);
  const nameOf = ({ words }: Place): string => String(words.at(-1));
  const parts = places.flatMap(partsOf);
  const byName = parts.filter((part) => pattern.test(nameOf(part)));
  const found = byName.length > 0 ? byName : parts.filter(({ path }) => String(path.at(-1)) === word);
  if (found.length > 0) return found;
  if (parts.length === 0) throw new InputError(`${formatPath(places[0]!.words)} has no part ${quote(word)}.`);
  const kind = Array.isArray(places[0]!.value) ? "entry" : "setting";
  throw new InputError(unknown(kind, word, [...new Set(parts.map(nameOf))]));
}

function partsOf({ path, words, value, field }: Place): Place[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).map(([name, part]: [string, unknown]) => {
    const key = Array.isArray(value) ? Number(name) : name;
    const id = Array.isArray(value) ? (part as { id?: unknown } | null)?.id : undefined;
    const word = typeof id === "string" ? id : key;
    return { path: [...path, key], words: [...words, word], value: part, field: field?.fields?.[name] ?? field?.of };
  });
}

/** A list stands for its entries, and `strips` for all its sets. */
function movableIn(place: Place): Place[] {
  const { path, value, field } = place;
  if (isStrip(place) || (Number.isInteger(value) && (field?.kind ?? "whole") === "whole")) return [place];
  return Array.isArray(value) || path[0] === "strips" ? partsOf(place).flatMap(movableIn) : [];
}

function isStrip({ path, value }: Place): boolean {
  return path[0] === "strips" && Array.isArray(value) && typeof value[0] === "string";
}

function whyNotMovable(path: string, places: readonly Place[]): string {
  if (path.includes("*")) return "matches no whole number.";
  const [place] = places as [Place];
  if (place.field?.kind === "number") return "may have decimals, and only whole numbers can be adjusted.";
  const inside = (outer: Place): Place[] =>
    partsOf(outer).flatMap((part) => (movableIn(part)[0] ? [part] : inside(part)));
  const [example] = inside(place);
  const advice = example ? ` Name one in it, such as ${formatPath(example.words)}, or use *.` : "";
  return `is ${quote(place.value)}, not a whole number.${advice}`;
}

function numberKnobOf({ path, words, value: given, field }: Place, bounds: Bounds = {}): Knob {
  const value = given as number;
  const name = formatPath(words);
  const { min: least = Math.min(0, value), max: most = Number.MAX_SAFE_INTEGER } = field ?? {};
  // Nor is anything turned off, unless the bounds say that it may be.
  const min = Math.max(least, bounds.min ?? (value > 0 && bounds.max !== 0 ? 1 : least));
  const max = Math.min(most, bounds.max ?? most);
  if (min <= max) return { path, name, value, min, max };
  throw new InputError(`the game allows ${name} to be ${min > most ? `at most ${most}` : `no less than ${least}`}.`);
}

/** A strip keeps each symbol that it has, and gains no other. */
function stopKnobsOf({ path, words, value }: Place): Knob[] {
  const strip = value as readonly string[];
  return [...new Set(strip)].map((symbol) => ({
    path,
    name: formatPath(words),
    stopsOf: symbol,
    value: strip.filter((stop) => stop === symbol).length,
    min: 1,
    max: Number.MAX_SAFE_INTEGER,
  }));
}
