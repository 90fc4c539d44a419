import { parseWandStart } from "../../config/wand.ts";
import type { AnyConfig } from "../../declare/config.ts";
import type { AnyForce } from "../../events/force.ts";
import { readWith } from "../../input/document.ts";
import { InputError, within } from "../../input/errors.ts";
import { LineBuffer } from "../../log/line-buffer.ts";
import { newHeader } from "../../log/log.ts";
import { headerLine } from "../../log/write.ts";
import type { Project } from "../../project/index.ts";
import { costOf } from "../../rules/cost.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { Table } from "../../rules/table.ts";
import { startFor } from "../../simulation/play.ts";
import type { WandState } from "../../wand/state.ts";
import type { GameFlags } from "../flags.ts";
import { BATCH_LENGTH } from "../io/output.ts";
import { loadConfig } from "./config.ts";
import { loadDocument } from "./document.ts";
import { loadForce, type LoadedForce } from "./force.ts";
import { loadGame } from "./game.ts";

/** What the game flags ask for, read and checked. */
export interface Setup extends LoadedForce {
  readonly game: Ruleset;
  /** Where the game is a project's. */
  readonly project: Project | undefined;
  readonly config: AnyConfig;
  readonly seed: number;
  readonly from: number;
  readonly betPerLine: number;
  readonly buy: boolean | undefined;
  readonly balance: number | undefined;
  readonly wand: WandState | undefined;
}

export async function loadSetup(flags: GameFlags): Promise<Setup> {
  const { game: settled, project } = await loadGame(flags);
  const { game, config } = await loadConfig(flags, settled);
  const wand = flags.wand === undefined ? undefined : await loadWand(config, flags.wand);
  const { seed, from, bet: betPerLine, buy, balance } = flags;
  if (buy) within("--buy", () => costOf(config, betPerLine, buy));
  const forced = await loadForce({ game, config }, flags.force);
  return { game, project, config, wand, seed, from, betPerLine, buy, balance, ...forced };
}

async function loadWand(config: AnyConfig, source: string): Promise<WandState> {
  return readWith(await loadDocument(source, "--wand"), (value) => parseWandStart(config, value));
}

/**
 * The text of a log of the `count` rounds with these numbers. By default, it starts with enough credits to lose them all.
 * `forces` gives some rounds another force than the setup's.
 */
export function* logOfRounds(
  setup: Setup,
  rounds: Iterable<number>,
  count: number,
  forces?: ReadonlyMap<number, AnyForce | undefined>,
): Generator<string | Uint8Array> {
  const { game, config, seed, betPerLine, buy, force, balance, wand } = setup;
  const header = newHeader(game, config, balance === undefined ? startFor(setup, count) : { balance, wand });
  const table = new Table(game, config, header.start);
  const lines = new LineBuffer();
  yield headerLine(header);
  for (const round of rounds) {
    try {
      const own = forces?.has(round) ? forces.get(round) : force;
      lines.add(table.run({ type: "PlayRound", seed, round, betPerLine, buy, force: own }));
    } catch (error) {
      const fault = setup.blame(error);
      if (!(fault instanceof InputError) || count === 1 || fault.message.includes(`round ${round}`)) throw fault;
      throw new InputError(`round ${round}: ${fault.message}`);
    }
    if (lines.size >= BATCH_LENGTH) yield lines.takeBytes();
  }
  yield lines.takeBytes();
}
