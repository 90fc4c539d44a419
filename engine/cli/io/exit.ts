import { printable, withoutPasswords } from "./terminal.ts";

/** Exit codes. A bug has its own, so that a script never takes a crash for a finding. */
export const EXIT = { success: 0, finding: 1, badInput: 2, bug: 70, interrupted: 130 } as const;

/** Those that end a command, and that it can tidy up for. */
export const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function warn(message: string): void {
  console.error(`arcana: ${printable(withoutPasswords(message))}`);
}

let mayLinger = false;

/** A user's code, or a queue whose Redis is gone, may leave a timer or a socket open, so that the process never ends. */
export function noteLingering(): void {
  mayLinger = true;
}

/** For when the command is done. All that it has printed gets out first. */
export async function endIfLingering(): Promise<void> {
  if (!mayLinger) return;
  for (const stream of [process.stdout, process.stderr]) await new Promise((resolve) => stream.write("", resolve));
  setTimeout(() => process.exit()).unref();
}
