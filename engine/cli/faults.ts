import type { InputError } from "../input/errors.ts";

let describe = (error: InputError): string => error.message;

/** Once a project is loaded, it can tell in which of the user's lines a rule threw. */
export function explainFaultsWith(describeFault: typeof describe): void {
  describe = describeFault;
}

export function faultText(error: InputError): string {
  return describe(error);
}
