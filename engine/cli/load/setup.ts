import { parseWandStart } from "../../config/wand.ts";
import type { AnyConfig } from "../../declare/config.ts";
import { readWith } from "../../input/document.ts";
import { within } from "../../input/errors.ts";
import type { Project } from "../../project/index.ts";
import { costOf } from "../../rules/cost.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { WandState } from "../../wand/state.ts";
import type { GameFlags } from "../flags.ts";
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
