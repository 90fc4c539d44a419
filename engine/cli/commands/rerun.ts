import { counted } from "../../events/wording.ts";
import { LineBuffer } from "../../log/line-buffer.ts";
import { checkFitsInMemory, type LogStream } from "../../log/read.ts";
import { Rerun } from "../../log/rerun.ts";
import { headerLine } from "../../log/write.ts";
import type { ConfigFlags } from "../flags.ts";
import { warn } from "../io/exit.ts";
import { isBooks } from "../io/input.ts";
import { BATCH_LENGTH, writeOutput } from "../io/output.ts";
import { loadConfigChange, rerunConfigOf } from "../load/config.ts";
import { loadGameAtHand } from "../load/game.ts";
import { openLog, warnIfCutOff } from "../load/log.ts";

const MOST_WARNINGS = 10;

export async function run(file: string, flags: ConfigFlags & { readonly out?: string }): Promise<void> {
  const log = await openLog(file);
  const game = (await loadGameAtHand(flags)).rulesOf(log.header);
  const config = rerunConfigOf(log.header, game, await loadConfigChange(flags, game));
  let departures = 0;
  const rerun = new Rerun(log.header, game, config, ({ message }) => {
    if (++departures <= MOST_WARNINGS) warn(message);
  });
  await writeOutput(flags.out, rerunText(rerun, log), (source) => source === file && !isBooks(file));
  if (departures > MOST_WARNINGS) warn(`and ${counted(departures - MOST_WARNINGS, "more such change")}.`);
  warnIfCutOff(file, log);
}

/** The header comes first, but where its notes go is known only at the end. So a log with any is held until then. */
export async function* rerunText(rerun: Rerun, log: LogStream): AsyncGenerator<string | Uint8Array> {
  const events = eventsOf(rerun, log);
  const held: Uint8Array[] = [];
  if (rerun.hasPins) for await (const piece of events) held.push(piece);
  yield headerLine(rerun.header);
  yield* rerun.hasPins ? held : events;
}

async function* eventsOf(rerun: Rerun, { turns }: LogStream): AsyncGenerator<Uint8Array> {
  const lines = new LineBuffer();
  for await (const recorded of turns) {
    if (rerun.hasPins) checkFitsInMemory(recorded[0]!.seq);
    for (const turn of rerun.play(recorded)) lines.add(turn);
    if (lines.size >= BATCH_LENGTH) yield lines.takeBytes();
  }
  yield lines.takeBytes();
}
