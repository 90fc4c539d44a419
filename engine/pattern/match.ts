import { samePosition, type Position } from "../declare/position.ts";
import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { FieldTest, Pattern, Step } from "./pattern.ts";

/**
 * The events of one turn at which the pattern matches. A sequence matches at its last event, or where it ends with an
 * absence, at RoundEnded.
 */
export function matchesIn({ steps, absent }: Pattern, turn: Turn): AnyEvent[] {
  const last = steps.length;
  const endsAbsent = absent[last]!.length > 0;
  const matches: AnyEvent[] = [];
  // For each number of steps, whether so many have come, with nothing since that must be absent.
  const reached = absent.map((_, count) => count === 0);
  for (const event of turn) {
    // Backwards, so that one event takes one step.
    for (let count = last; count >= 0; count--) {
      if (!reached[count]) continue;
      if (count < last && matchesStep(steps[count]!, event)) {
        if (count + 1 < last || endsAbsent) reached[count + 1] = true;
        else matches.push(event);
      }
      if (absent[count]!.length > 0 && matchesStep(absent[count]!, event)) reached[count] = false;
    }
    if (reached[last] && event.type === "RoundEnded") matches.push(event);
  }
  return matches;
}

export function matchesStep(step: Step, event: AnyEvent): boolean {
  return step.some(({ type, tests }) =>
    type === "*"
      ? tests.every((test) => hasFields(test, event) && passes(test, event))
      : type === event.type && tests.every((test) => passes(test, event)),
  );
}

function hasFields({ path, other = path }: FieldTest, event: AnyEvent): boolean {
  return path[0]! in event && other[0]! in event;
}

/** On a list, `!=` holds if no entry is equal, and every other test if any entry passes. */
function passes({ path, operator, value, other }: FieldTest, event: AnyEvent): boolean {
  const found = valuesAt(event, path);
  const holds = operator === "=" || operator === "!=" ? equal : ORDERS[operator];
  const some = other
    ? valuesAt(event, other).some((wanted) => found.some((entry) => holds(entry, wanted)))
    : found.some((entry) => holds(entry, value));
  return some !== (operator === "!=");
}

const ofNumbers =
  (holds: (a: number, b: number) => boolean) =>
  (a: unknown, b: unknown): boolean =>
    typeof a === "number" && typeof b === "number" && holds(a, b);

const ORDERS = {
  "<": ofNumbers((a, b) => a < b),
  "<=": ofNumbers((a, b) => a <= b),
  ">": ofNumbers((a, b) => a > b),
  ">=": ofNumbers((a, b) => a >= b),
} as const;

/** A path runs through lists into each of their entries. A field or a key that is left out reads as null. */
export function valuesAt(value: unknown, path: readonly string[]): unknown[] {
  const [key, ...rest] = path;
  if (Array.isArray(value)) return key === "length" ? [value.length] : value.flatMap((entry) => valuesAt(entry, path));
  if (key === undefined) return [value ?? null];
  const has = typeof value === "object" && value !== null && Object.hasOwn(value, key);
  return valuesAt(has ? (value as Record<string, unknown>)[key] : undefined, rest);
}

function equal(entry: unknown, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return entry === value;
  return entry !== null && samePosition(entry as Position, value as Position);
}
