// A game with a buy, a feature of 1 round in 2,000, and odds that can be worked out by hand.
import { defineFeature, defineGame, event, field, pay } from "arcana-engine/define";

const Rolled = event("Rolled", {
  fields: { index: field.whole(), payout: field.whole() },
  does: [pay({ payout: "payout" })],
});

const vault = defineFeature({
  id: "VAULT",
  modes: ["VAULT"],
  play: (spin) => ({
    mode: {
      spins: 3,
      stepSpin() {
        spin.land(() => "GOLD");
        const index = spin.draws.between("vault.roll", 0, 9);
        spin.emit(Rolled, { index, payout: 100 * index * spin.betPerLine });
      },
    },
  }),
});

export default defineGame({
  id: "dice",
  version: "1.0.0",
  grid: { cols: 1, rows: 1 },
  events: [Rolled],
  features: [vault],
  buys: vault,
  config: { lineBets: 10, symbols: [{ id: "GOLD" }, { id: "LEAD" }], buy: { cost: 150 } },
  play(spin) {
    spin.land(() => "LEAD");
    const index = spin.draws.between("roll", 0, 1_999);
    if (index === 0) spin.trigger(vault);
    else if (index <= 600) spin.emit(Rolled, { index, payout: (index <= 100 ? 80 : 20) * spin.betPerLine });
  },
});
