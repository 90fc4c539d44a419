import type { Position } from "../declare/position.ts";
import { InputError } from "../input/errors.ts";

export const OPERATORS = ["!=", "<=", ">=", "=", "<", ">"] as const;
export type Operator = (typeof OPERATORS)[number];

export type Value = string | number | boolean | null | Position;

export interface FieldTest {
  readonly path: readonly string[];
  readonly operator: Operator;
  readonly value: Value;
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
  readonly steps: readonly Step[];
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
