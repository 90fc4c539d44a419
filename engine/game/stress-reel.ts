import type { AnyForce } from "../events/force.ts";
import { DEFAULT_GAME } from "../games/built-in.ts";
import { newHeader, type AnyLog } from "../log/log.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { Table } from "../rules/table.ts";

/** A replay of every feature at its worst, to try timings and art on. It is played by the rules, so it verifies. */
export function stressReel(game: Ruleset = DEFAULT_GAME): AnyLog {
  const { config } = game;
  const header = newHeader(game, config, { balance: config.startBalance });
  const table = new Table(game, config, header.start);
  const forces: readonly (AnyForce | undefined)[] = game.stressReel ?? [undefined, ...game.forces.ofFeatures(config)];
  const events = [
    table.run({ type: "AddCredits", amount: Math.max(1_000, forces.length * config.lineBets) }),
    ...forces.map((force, at) => table.run({ type: "PlayRound", seed: 1, round: at + 1, betPerLine: 1, force })),
  ].flat();
  return { header: { ...header, title: "Stress reel" }, events };
}
