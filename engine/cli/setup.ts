import type { Config } from "../config/schema.ts";
import { parseWandStart } from "../config/wand.ts";
import { readWith } from "../input/document.ts";
import { InputError } from "../input/errors.ts";
import { LineBuffer } from "../log/line-buffer.ts";
import { newHeader } from "../log/log.ts";
import { headerLine } from "../log/write.ts";
import { Table } from "../rules/table.ts";
import { startFor } from "../simulation/play.ts";
import type { WandState } from "../wand/state.ts";
import type { GameFlags } from "./flags.ts";
import { loadDocument } from "./input.ts";
import { loadConfig } from "./load-config.ts";
import { loadForce, type LoadedForce } from "./load-force.ts";
import { BATCH_LENGTH } from "./output.ts";

/** What the game flags ask for, read and checked. */
export interface Setup extends LoadedForce {
  readonly config: Config;
  readonly seed: number;
  readonly from: number;
  readonly betPerLine: number;
  readonly wand: WandState | undefined;
}

export async function loadSetup(flags: GameFlags): Promise<Setup> {
  const config = await loadConfig(flags);
  const wand = flags.wand === undefined ? undefined : await loadWand(config, flags.wand);
  return { config, wand, seed: flags.seed, from: flags.from, betPerLine: flags.bet, ...(await loadForce(flags.force)) };
}

async function loadWand(config: Config, source: string): Promise<WandState> {
  return readWith(await loadDocument(source, "--wand"), (value) => parseWandStart(config, value));
}

/** The text of a log of the `count` rounds with these numbers. It starts with enough credits to lose them all. */
export function* logOfRounds(setup: Setup, rounds: Iterable<number>, count: number): Generator<string | Uint8Array> {
  const { config, seed, betPerLine, force } = setup;
  const header = newHeader(config, startFor(setup, count));
  const table = new Table(config, header.start);
  const lines = new LineBuffer();
  yield headerLine(header);
  for (const round of rounds) {
    try {
      lines.add(table.run({ type: "PlayRound", seed, round, betPerLine, force }));
    } catch (error) {
      const fault = setup.blame(error);
      throw fault instanceof InputError && count > 1 ? new InputError(`round ${round}: ${fault.message}`) : fault;
    }
    if (lines.size >= BATCH_LENGTH) yield lines.takeBytes();
  }
  yield lines.takeBytes();
}
