import { InputError, knownAcrossCopies, messageOf, quote } from "../input/errors.ts";

/** A round went past a limit. The spin adds which round. */
export class PastLimit extends Error {}
knownAcrossCopies(PastLimit, "PastLimit");

/** A fault whose message names its round and seed. */
export class RoundFault extends InputError {}
knownAcrossCopies(RoundFault, "RoundFault");

/** A user's rule threw. Its `stack` is that of the throw, which leads to their file and line. */
export class RuleError extends RoundFault {
  constructor(place: string, thrown: unknown) {
    super(`${place}: ${messageOf(thrown)}`, { cause: thrown });
    const frames = thrown instanceof Error ? thrown.stack?.replace(`${String(thrown)}\n`, "") : undefined;
    if (frames) this.stack = `${String(this)}\n${frames}`;
  }
}
knownAcrossCopies(RuleError, "RuleError");

/** For a caller's argument, which is bad input. */
export function checkWhole(name: string, value: number, min: number, max: number = Number.MAX_SAFE_INTEGER): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new InputError(`${name}: must be a whole number from ${min} to ${max}, not ${quote(value)}.`);
}

/** For what a rule gives, which is a fault at the rule's line. */
export function checkPositive(what: string, value: number): void {
  if (Number.isSafeInteger(value) && value >= 1) return;
  throw new RangeError(`${what} must be a whole number of 1 or more, not ${quote(value)}.`);
}

/** Amounts only grow as they are added up, so if the last is exact, all that went into it were. */
export function exactAmount(amount: number, name: string): number {
  if (amount <= Number.MAX_SAFE_INTEGER) return amount;
  throw new InputError(`${name} would pass ${Number.MAX_SAFE_INTEGER} (2⁵³−1), the most credits that stay exact.`);
}
