import { printable } from "./terminal.ts";

/** Exit codes. A bug has its own, so that a script never takes a crash for a finding. */
export const EXIT = { success: 0, finding: 1, badInput: 2, bug: 70, interrupted: 130 } as const;

export function warn(message: string): void {
  console.error(`arcana: ${printable(message)}`);
}
