// What the settings of several features are made of.
import { field } from "../../define/index.ts";
import { FieldError, LIMITS, type Field, type FieldPath, type ValuesOf } from "../../define/raw.ts";
import { COLS, ROWS, TAROT_LIMITS } from "./constants.ts";

export const weight = field.whole({ max: LIMITS.totalWeight });
export const multiplier = field.whole({ min: 1 });
export const spins = field.whole({ min: 1, max: TAROT_LIMITS.freeSpins });
export const cellCount = field.whole({ max: COLS * ROWS });

export function byColumns<Fields extends Record<string, Field>>(
  fields: Fields,
): Record<"two" | "threeOrMore", Field<ValuesOf<Fields>>> {
  return { two: field.object(fields), threeOrMore: field.object(fields) };
}

/** A feature's settings for the number of columns that triggered it. */
export function scaled<Two, More>(settings: { two: Two; threeOrMore: More }, trigger: { count: number }): Two | More {
  return trigger.count === 2 ? settings.two : settings.threeOrMore;
}

export function checkTotal(path: FieldPath, weights: readonly number[], subject = "the weights"): void {
  const total = weights.reduce((sum, one) => sum + one, 0);
  if (total >= 1 && total <= LIMITS.totalWeight) return;
  throw new FieldError(path, `${subject} must total 1 to ${LIMITS.totalWeight.toLocaleString("en-US")}, not ${total}.`);
}

export function orderFault<Key extends string>(
  settings: Record<NoInfer<Key>, number>,
  min: Key,
  max: Key,
): string | undefined {
  if (settings[min] <= settings[max]) return undefined;
  return `${min} (${settings[min]}) must not be more than ${max} (${settings[max]}).`;
}

/** For the tables that a rule makes from a config, or from a part of one: each is made once. */
export function madeOnce<From extends object, Made>(make: (from: From) => Made): (from: From) => Made {
  const made = new WeakMap<From, Made>();
  return (from) => {
    if (!made.has(from)) made.set(from, make(from));
    return made.get(from)!;
  };
}
