import { playCommandFor, type Dialect } from "../log/command-line.ts";
import type { Play } from "./play.ts";
import type { Example } from "./tables.ts";

/** The `arcana play` line that replays one round of a run. */
export function replayCommand(play: Play, { round, force = play.force }: Example, dialect?: Dialect): string {
  const { game, gameFile, config, seed, betPerLine, buy, wand } = play;
  const start = { balance: config.startBalance, wand };
  const project = gameFile === undefined ? undefined : { game, file: gameFile };
  return playCommandFor(game, { config, start }, { seed, betPerLine, round, buy, force }, start, project, dialect);
}
