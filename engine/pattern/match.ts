import { samePosition, type Position } from "../declare/position.ts";
import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { FieldTest, Pattern, Step, Value } from "./pattern.ts";

/** The events of one turn at which the pattern matches. A sequence matches at its last event. */
export function matchesIn({ steps }: Pattern, turn: Turn): AnyEvent[] {
  const matches: AnyEvent[] = [];
  let reached = 0;
  for (const event of turn) {
    if (!matchesStep(steps[reached]!, event)) continue;
    if (reached < steps.length - 1) reached++;
    else matches.push(event);
  }
  return matches;
}

export function matchesStep(step: Step, event: AnyEvent): boolean {
  return step.some(({ type, tests }) =>
    type === "*"
      ? tests.every((test) => test.path[0]! in event && passes(test, event))
      : type === event.type && tests.every((test) => passes(test, event)),
  );
}

/** On a list, `!=` holds if no entry is equal, and every other test if any entry passes. */
function passes({ path, operator, value }: FieldTest, event: AnyEvent): boolean {
  const found = valuesAt(event, path);
  if (operator === "=" || operator === "!=") return found.some((entry) => equal(entry, value)) === (operator === "=");
  return found.some((entry) => typeof entry === "number" && ORDERS[operator](entry, value as number));
}

const ORDERS = {
  "<": (a: number, b: number) => a < b,
  "<=": (a: number, b: number) => a <= b,
  ">": (a: number, b: number) => a > b,
  ">=": (a: number, b: number) => a >= b,
} as const;

/** A path runs through lists into each of their entries. A field that is left out reads as null. */
function valuesAt(value: unknown, path: readonly string[]): unknown[] {
  const [key, ...rest] = path;
  if (Array.isArray(value)) return key === "length" ? [value.length] : value.flatMap((entry) => valuesAt(entry, path));
  if (key === undefined) return [value ?? null];
  return valuesAt((value as Record<string, unknown> | null | undefined)?.[key], rest);
}

function equal(entry: unknown, value: Value): boolean {
  if (typeof value !== "object" || value === null) return entry === value;
  return entry !== null && samePosition(entry as Position, value);
}
