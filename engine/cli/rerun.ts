import { parseConfig } from "../config/parse.ts";
import type { AnyConfig } from "../declare/config.ts";
import { counted } from "../events/wording.ts";
import { InputError, messageOf } from "../input/errors.ts";
import type { AnyHeader } from "../log/header.ts";
import { LineBuffer } from "../log/line-buffer.ts";
import { checkFitsInMemory, type LogStream } from "../log/read.ts";
import { Rerun } from "../log/rerun.ts";
import { playableConfig } from "../log/table.ts";
import { headerLine } from "../log/write.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { warn } from "./exit.ts";
import type { ConfigFlags } from "./flags.ts";
import { isBooks, openLog, warnIfCutOff } from "./input.ts";
import { loadConfig } from "./load-config.ts";
import { loadGameAtHand } from "./load-game.ts";
import { BATCH_LENGTH, writeOutput } from "./output.ts";

const MOST_WARNINGS = 10;

export async function run(file: string, flags: ConfigFlags & { readonly out?: string }): Promise<void> {
  const log = await openLog(file);
  const game = (await loadGameAtHand(flags)).rulesOf(log.header);
  let departures = 0;
  const rerun = new Rerun(log.header, game, await configFor(log.header, game, flags), ({ message }) => {
    if (++departures <= MOST_WARNINGS) warn(message);
  });
  await writeOutput(flags.out, logOf(rerun, log), (source) => source === file && !isBooks(file));
  if (departures > MOST_WARNINGS) warn(`and ${counted(departures - MOST_WARNINGS, "more such change")}.`);
  warnIfCutOff(file, log);
}

/** A game's settings change as it is written, so the log's own config may be one that it now refuses. */
async function configFor(header: AnyHeader, game: Ruleset, flags: ConfigFlags): Promise<AnyConfig> {
  try {
    const { config } = await loadConfig(flags, game, { game, config: header.config });
    return parseConfig(game.shape, config);
  } catch (error) {
    if (!(error instanceof InputError) || flags.preset !== undefined) throw error;
    try {
      playableConfig(header, game);
    } catch (misfit) {
      const [preset] = Object.keys(game.presets);
      const advice = `Pass --preset ${preset} to rerun it under today's config, or give the setting with --config.`;
      throw new InputError(`${messageOf(misfit)} ${advice}`, { cause: misfit });
    }
    throw error;
  }
}

/** The header comes first, but where its notes go is known only at the end. So a log with any is held until then. */
async function* logOf(rerun: Rerun, log: LogStream): AsyncGenerator<string | Uint8Array> {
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
