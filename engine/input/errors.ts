/** Where a field is in a JSON value: keys and list indexes, outermost first. */
export type FieldPath = readonly PropertyKey[];

/** In a browser, a user's game brings a second copy of the engine. An error of either copy must pass `instanceof`. */
export function knownAcrossCopies(errorClass: abstract new (...args: never[]) => Error, name: string): void {
  const mark = Symbol.for(`arcana-engine/${name}`);
  Object.defineProperty(errorClass.prototype, mark, { value: true });
  Object.defineProperty(errorClass, Symbol.hasInstance, {
    value(this: unknown, value: unknown): boolean {
      if (this !== errorClass) return Function.prototype[Symbol.hasInstance].call(this, value);
      return typeof value === "object" && value !== null && mark in value;
    },
  });
}

/** Bad input. Its message is for the user, and names the cause and the place. Any other error is a bug. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}
knownAcrossCopies(InputError, "InputError");

/** Bad input in one field of a JSON value. The path lets whoever read the value add its file and line. */
export class FieldError extends InputError {
  readonly path: FieldPath;
  readonly reason: string;

  constructor(path: FieldPath, reason: string) {
    super(path.length > 0 ? `${formatPath(path)}: ${reason}` : reason);
    this.path = path;
    this.reason = reason;
  }
}
knownAcrossCopies(FieldError, "FieldError");

/** `["symbols", 2, "id"]` as `symbols[2].id`. */
export function formatPath(path: FieldPath): string {
  return path.map((key, at) => (typeof key === "number" ? `[${key}]` : `${at > 0 ? "." : ""}${String(key)}`)).join("");
}

/** Runs `work`, and puts `place` in front of the message of any bad input that it meets. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`, { cause: error }) : error;
  }
}

/** Runs `work` on a part of a value, and puts the part's `path` in front of that of any fault. */
export function under<T>(path: FieldPath, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof FieldError ? new FieldError([...path, ...error.path], error.reason) : error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const LONGEST_QUOTE = 60;

/** A user's value as it appears in a message: on one line, and short. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}
