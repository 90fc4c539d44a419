import { playCommandFor } from "../log/command-line.ts";
import type { Play } from "./play.ts";
import type { Example } from "./tables.ts";

/** The `arcana play` line that replays one round of a run. */
export function replayCommand({ game, config, seed, betPerLine, force, wand }: Play, example: Example): string {
  const start = { balance: config.startBalance, wand };
  return playCommandFor(game, { game, config, start }, { seed, betPerLine, round: example.round, force: example.force ?? force });
}
