// A book's types and keys stay as they are, unless a log cannot have them.
import { isName } from "../declare/check-declared.ts";
import { BUILT_IN_TYPES } from "../events/vocabulary.ts";
import type { BookEvent, Json } from "./book.ts";
import { addedEvents, stockOf } from "./stock.ts";

const STOCK = stockOf();
const TAKEN_TYPES = new Set([...BUILT_IN_TYPES, ...addedEvents().map(({ type }) => type)]);
const TAKEN_KEYS = new Set(["seq", "cause", "cells"]);

export function isStock(type: string): boolean {
  return STOCK.has(type);
}

/** `free-spin` as `free_spin`, and one that is taken with `_` after it. */
function nameFor(given: string, isTaken: (name: string) => boolean): string {
  if (isName(given) && !isTaken(given)) return given;
  let name = given.replace(/\W/g, "_").replace(/^\d/, "_$&").slice(0, 70);
  while (!isName(name) || isTaken(name)) name += "_";
  return name;
}

export function typeFor(type: string): string {
  return nameFor(type, (name) => TAKEN_TYPES.has(name));
}

/** An event's fields, without its type. */
export function fieldsFor(event: BookEvent): Json {
  const added = STOCK.get(event.type)?.fields ?? {};
  const fields: Record<string, unknown> = {};
  for (const key in event) {
    if (key === "type") continue;
    const isTaken = (name: string): boolean =>
      TAKEN_KEYS.has(name) || name in added || (name !== key && (name in event || name in fields));
    fields[nameFor(key, isTaken)] = event[key];
  }
  return fields;
}
