import { spawn } from "node:child_process";
import { InputError } from "../../input/errors.ts";
import type { Answer } from "../../regression/conform.ts";
import { SIGNALS } from "../io/exit.ts";

const STDERR_KEPT = 600;
/** In a group of its own, a port can be ended with all that it has started, as a shell script's children. */
const IN_OWN_GROUP = process.platform !== "win32";

interface Limits {
  /** Without writing or ending. */
  readonly seconds: number;
  readonly bytes: number;
}

/** Starts a port, with no shell, gives it its input, and gathers what it writes. */
export function runPort([program, ...args]: readonly string[], input: string, limits: Limits): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const child = spawn(program!, args, { detached: IN_OWN_GROUP });
    const pieces: Buffer[] = [];
    let [size, stderr] = [0, ""];

    const stop = (): void => {
      clearTimeout(silence);
      for (const signal of SIGNALS) process.off(signal, interrupt);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      try {
        if (child.pid !== undefined) process.kill(IN_OWN_GROUP ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // It has ended, and left nothing behind.
      }
    };
    const end = (fault?: string, isLast = false): void => {
      stop();
      resolve({ output: Buffer.concat(pieces).toString(), ...(fault && { fault }), isLast, stderr: stderr.trim() });
    };
    const interrupt = (signal: NodeJS.Signals): void => {
      stop();
      process.kill(process.pid, signal);
    };
    const silence = setTimeout(
      () => end(`it hung: it neither wrote nor ended for ${limits.seconds} s`, true),
      limits.seconds * 1000,
    );
    for (const signal of SIGNALS) process.on(signal, interrupt);

    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      stop();
      reject(new InputError(`cannot start ${program}: ${whyNotStarted(program!, code)}`));
    });
    child.on("close", (code, signal) =>
      end(code === 0 ? undefined : `it crashed with ${signal ?? `exit code ${code}`}`),
    );
    child.stdout.on("data", (piece: Buffer) => {
      pieces.push(piece);
      // Blank lines could go on for ever.
      if (piece.some((byte) => byte > 32)) silence.refresh();
      if ((size += piece.length) > limits.bytes) end("it wrote far more than the log holds");
    });
    child.stderr.on("data", (piece: Buffer) => (stderr = (stderr + piece.toString()).slice(-STDERR_KEPT)));
    // A port that stops reading shows that in what it writes.
    child.stdin.on("error", () => undefined).end(input);
  });
}

function whyNotStarted(program: string, code: string | undefined): string {
  if (code === "EACCES") return "it is not executable. Name what runs it too, as in: -- node port.js";
  if (code !== "ENOENT") return `${code}.`;
  if (program.includes(" ")) return "no such program. It is run with no shell, so don't quote the whole command.";
  return "no such program.";
}
