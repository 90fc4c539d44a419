import { counted } from "../events/wording.ts";
import { checkFitsInMemory, type LogStream } from "../log/read.ts";
import { Rerun } from "../log/rerun.ts";
import { eventLines, headerLine } from "../log/write.ts";
import { warn } from "./exit.ts";
import type { ConfigFlags } from "./flags.ts";
import { openLog, warnIfCutOff } from "./input.ts";
import { loadConfig } from "./load-config.ts";
import { writeOutput } from "./output.ts";

const MOST_WARNINGS = 10;

export async function run(file: string, flags: ConfigFlags & { readonly out?: string }): Promise<void> {
  const log = await openLog(file);
  let departures = 0;
  const rerun = new Rerun(log.header, await loadConfig(flags, log.header.config), ({ message }) => {
    if (++departures <= MOST_WARNINGS) warn(message);
  });
  await writeOutput(flags.out, textOf(rerun, log));
  if (departures > MOST_WARNINGS) warn(`and ${counted(departures - MOST_WARNINGS, "more such change")}.`);
  warnIfCutOff(file, log);
}

/** The header comes first, but where its notes go is known only at the end. So a log with any is held until then. */
async function* textOf(rerun: Rerun, { turns }: LogStream): AsyncGenerator<string> {
  const held: Buffer[] = [];
  if (!rerun.hasPins) yield headerLine(rerun.header);
  for await (const recorded of turns) {
    const events = [...rerun.play(recorded)].flat();
    if (!rerun.hasPins) {
      yield eventLines(events);
    } else {
      checkFitsInMemory(recorded[0]!.seq);
      held.push(Buffer.from(eventLines(events)));
    }
  }
  if (rerun.hasPins) yield headerLine(rerun.header);
  for (const piece of held) yield piece.toString();
}
