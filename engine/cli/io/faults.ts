import type { InputError } from "../../input/errors.ts";
import { RuleError } from "../../rules/faults.ts";

let describe = (error: InputError): string => error.message;

/** Once a project is loaded, it can tell in which of the user's lines a rule threw. */
export function explainFaultsWith(describeFault: typeof describe): void {
  describe = describeFault;
}

/** A rule that threw as a file was read is the fault, and not that file. */
export function faultText(error: InputError): string {
  for (let inner: unknown = error; inner instanceof Error; inner = inner.cause) {
    if (inner instanceof RuleError) return describe(inner);
  }
  return describe(error);
}
