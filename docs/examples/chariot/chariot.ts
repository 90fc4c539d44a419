import { clear, defineFeature, event, field, hold, meter, move, place, setSpinsLeft } from "arcana-engine/define";
import type { Spin } from "arcana-engine/define";
import { landReels, revealPremiums } from "arcana-engine/games";

const Laurels = meter("laurels", { label: "Laurels", lasts: "mode" });

export const WildsMounted = event("WildsMounted", {
  fields: { cells: field.cells(), symbol: field.symbol() },
  does: [place("cells", "symbol"), hold("cells")],
  says: "wilds mount on {cells}",
  cues: [{ effect: "outline" }],
});

export const WildsWalked = event("WildsWalked", {
  fields: { from: field.cells(), to: field.cells() },
  does: [move("from", "to")],
  says: "wilds walk to {to}",
  cues: [{ effect: "gallop", standIn: "move", duration: 600, easing: "in-out" }],
});

export const WildsLeft = event("WildsLeft", {
  fields: { cells: field.cells(), laurels: field.whole(), goal: field.whole() },
  does: [clear("cells"), Laurels.set("laurels", "goal")],
  says: "wilds leave from {cells}: {laurels} of {goal} laurels",
});

export const SpinsAwarded = event("SpinsAwarded", {
  fields: { spins: field.whole(), left: field.whole(), laurels: field.whole() },
  does: [Laurels.set("laurels"), setSpinsLeft("left")],
  says: "the laurels award {spins} more spins",
});

/** The Chariot: free spins in which wilds walk left. Each that leaves the grid earns a laurel, and laurels earn spins. */
export const chariot = defineFeature({
  id: "CHARIOT",
  colour: "#ff9f43",
  events: [WildsMounted, WildsWalked, WildsLeft, SpinsAwarded],
  settings: {
    spins: field.whole({ min: 1, max: 100, default: 8 }),
    multiplier: field.whole({ min: 1, default: 3, about: "On the free spins." }),
    goal: field.whole({ min: 1, default: 4, about: "Laurels for an award." }),
    award: field.whole({ min: 1, default: 2, about: "Spins for a full meter." }),
  },

  play(spin, trigger, { spins, multiplier, goal, award }) {
    const { board } = spin;
    let laurels = 0;
    revealPremiums(spin, trigger);

    function start(): void {
      const cells = trigger.columns.map((col) =>
        board.cellAt(col, spin.draws.between("chariot.row", 0, board.rows - 1)),
      );
      spin.emit(WildsMounted, { cells, symbol: spin.wild });
    }

    function stepSpin(): void {
      const leaving = board.cellsOf(spin.wild).filter(({ col }) => col === 0);
      if (leaving.length > 0) {
        laurels += leaving.length;
        const left = spin.emit(WildsLeft, { cells: leaving, laurels, goal });
        while (laurels >= goal) {
          laurels -= goal;
          spin.emit(SpinsAwarded, { spins: award, left: spin.spinsLeft + award, laurels }, left);
        }
      }
      walk(spin);
      landReels(spin);
      const landed = board.cellsOf(spin.wild).filter((cell) => !board.isHeld(cell));
      if (landed.length > 0) spin.emit(WildsMounted, { cells: landed, symbol: spin.wild });
    }

    return { mode: { spins, multiplier, start, stepSpin } };
  },
});

/** Before the reels land, only the held wilds are on the grid. */
function walk(spin: Spin): void {
  const from = spin.board.cellsOf(spin.wild);
  const to = from.map(({ col, row }) => spin.board.cellAt(col - 1, row));
  if (from.length > 0) spin.emit(WildsWalked, { from, to });
}
