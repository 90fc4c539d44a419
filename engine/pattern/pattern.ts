import type { Position } from "../declare/position.ts";
import { InputError } from "../input/errors.ts";

export const OPERATORS = ["!=", "<=", ">=", "=", "<", ">"] as const;
type Operator = (typeof OPERATORS)[number];

export function isOrder(operator: string): boolean {
  return operator !== "=" && operator !== "!=";
}

export type Value = string | number | boolean | null | Position;

export interface FieldTest {
  readonly path: readonly string[];
  readonly operator: Operator;
  readonly value: Value;
  /** Another field of the same event, which takes the place of `value`. */
  readonly other?: readonly string[];
}

export interface EventTest {
  /** `*` for any. */
  readonly type: string;
  readonly tests: readonly FieldTest[];
}

/** One place in a sequence: an event that passes any of these. */
export type Step = readonly EventTest[];

/** A parsed pattern. It is plain data, so it can go to a worker. */
export interface Pattern {
  readonly text: string;
  /** The events that must come. */
  readonly steps: readonly Step[];
  /** What must not come before each of those, and then after the last. Most are empty. */
  readonly absent: readonly Step[];
}

export class PatternError extends InputError {
  /** Where the fault starts in the text, from 0. The message counts from 1. */
  readonly offset: number;
  readonly length: number;
  readonly reason: string;

  constructor(offset: number, length: number, reason: string) {
    super(`pattern, position ${offset + 1}: ${reason}`);
    this.offset = offset;
    this.length = length;
    this.reason = reason;
  }
}
