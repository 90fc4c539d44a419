#!/usr/bin/env node
import { CommanderError } from "commander";
import { InputError } from "../input/errors.ts";
import { endIfLingering, EXIT, warn } from "./io/exit.ts";
import { faultText } from "./io/faults.ts";
import { program } from "./program.ts";

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
// Nothing here ends the process, as the command may have files yet to write.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  warn(`cannot write to stdout: ${error.message}`);
  process.exitCode = EXIT.badInput;
});
process.stderr.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.badInput;
  } else if (error instanceof InputError) {
    warn(faultText(error));
    process.exitCode = EXIT.badInput;
  } else {
    console.error("arcana: this is a bug in Arcana, not a fault in your input.\n", error);
    process.exitCode = EXIT.bug;
  }
}
await endIfLingering();
