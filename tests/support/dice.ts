import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "./cli.ts";

/** The source of a small game of a user's own. Each round pays its `bonus`, and a free spin twice that. */
export const DICE = `import { defineFeature, defineGame, event, field, pay, type Spin } from "arcana-engine/define";

const Paid = event("Paid", {
  fields: { face: field.choice(["odd", "even"]), payout: field.whole() },
  does: [pay({ payout: "payout" })],
  says: "the dice pay {payout}",
  cues: [{ effect: "win", duration: 300 }],
});

function roll(spin: Spin<{ bonus: number }>): void {
  spin.land(() => (spin.draws.happens("face", 1, 2) ? "A" : "B"));
  spin.emit(Paid, { face: "odd", payout: spin.config.bonus });
}

const again = defineFeature({
  id: "AGAIN",
  play: (spin: Spin<{ bonus: number }>) => ({ mode: { spins: 1, multiplier: 2, stepSpin: () => roll(spin) } }),
});

export default defineGame({
  id: "dice",
  version: "1",
  title: "Dice",
  grid: { cols: 3, rows: 2 },
  events: [Paid],
  features: [again],
  buys: again,
  settings: { bonus: field.whole({ default: 10 }), style: field.choice(["plain", "gold"], { default: "plain" }) },
  config: { symbols: [{ id: "A" }, { id: "B" }], buy: { cost: 20 } },
  presets: { rich: { bonus: 50 } },
  play(spin) {
    roll(spin);
    if (spin.draws.happens("again", 1, 50)) spin.trigger(again);
  },
});
`;

/** A folder with that game in it. */
export function diceProject(file = "arcana.game.ts") {
  const cwd = scratchFolder();
  mkdirSync(dirname(join(cwd, file)), { recursive: true });
  writeFileSync(join(cwd, file), DICE);
  return cwd;
}
