import { FieldError, InputError, type FieldPath } from "../input/errors.ts";
import { RoundFault, RuleError } from "../rules/faults.ts";

/** The rules refused one round of many. `cause` is what they said. */
export class RefusedRound extends InputError {
  readonly round: number;
  override readonly cause: InputError;

  constructor(round: number, cause: InputError) {
    super(`round ${round}: ${cause.message}`);
    this.round = round;
    this.cause = cause;
  }
}

export function inRound(round: number, error: unknown): unknown {
  return error instanceof InputError && !(error instanceof RoundFault) ? new RefusedRound(round, error) : error;
}

/** Bad input, as data: an error loses its class on the way out of a worker. */
export interface Refusal {
  readonly round: number | undefined;
  readonly path: FieldPath;
  readonly reason: string;
  /** Where a user's rule threw. */
  readonly stack?: string | undefined;
}

/** Any other error is a bug, and is thrown on. */
export function refusalOf(error: unknown): Refusal {
  if (!(error instanceof InputError)) throw error;
  const [round, fault] = error instanceof RefusedRound ? [error.round, error.cause] : [undefined, error];
  const { path, reason } = fault instanceof FieldError ? fault : { path: [], reason: fault.message };
  return { round, path, reason, stack: fault instanceof RuleError ? fault.stack : undefined };
}

export function errorOf({ round, path, reason, stack }: Refusal): InputError {
  if (stack !== undefined) return Object.assign(new RuleError("", reason), { message: reason, stack });
  const fault = new FieldError(path, reason);
  return round === undefined ? fault : new RefusedRound(round, fault);
}
