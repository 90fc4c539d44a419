// A game with no view and no art, whose one round puts all that the general state can hold on a grid of any shape.
import {
  attach,
  clear,
  defineGame,
  event,
  field,
  hold,
  mark,
  meter,
  move,
  pay,
  place,
  release,
  resize,
  value,
} from "arcana-engine/define";

const SYMBOLS = [
  "H1",
  "H2",
  "H3",
  "L1",
  "L2",
  "L3",
  "L4",
  "A",
  "10",
  "CHERRY",
  "GOLDEN_IDOL",
  "SCATTER",
  "WILD",
  "BLANK",
];

const Frame = mark("frame", { lasts: "round", colour: "#7fe0b0" });
const Fog = mark("fog", { lasts: "spin", look: "cover" });
const Charge = meter("charge", { lasts: "round", label: "Charge" });
const Chosen = value("chosen", { lasts: "round", label: "Expands" });
const Level = value("level", { lasts: "round", label: "Level" });

const cells = field.cells();
const Stacked = event("Stacked", {
  fields: { cells, symbol: field.symbol() },
  does: [place("cells", "symbol", { tall: true })],
});
const Dressed = event("Dressed", {
  fields: {
    held: cells,
    prizes: field.list(field.whole()),
    framed: cells,
    fogged: cells,
    level: field.whole(),
    symbol: field.symbol(),
  },
  does: [
    hold("held"),
    attach("held", "prize", "prizes"),
    Frame.put("framed", "level"),
    Fog.put("fogged"),
    Charge.set("level", 12),
    Chosen.set("symbol"),
    Level.set("level"),
  ],
  says: "the grid is dressed for level {level}",
});
const Shifted = event("Shifted", {
  fields: { from: field.cell(), to: field.cell(), gone: cells },
  does: [release("from"), move("from", "to"), Fog.lift("gone"), clear("gone")],
});
const Resized = event("Resized", {
  fields: { cols: field.whole(), rows: field.list(field.whole()) },
  does: [resize("cols", "rows")],
});
const Paid = event("Paid", {
  fields: { cells, symbol: field.symbol(), payout: field.whole() },
  does: [pay({ at: "cells", symbol: "symbol", payout: "payout" })],
});

/** It needs five columns, the second of three rows or more, and the others of two. */
export function everything(heights) {
  return defineGame({
    id: "everything",
    version: "1.0.0",
    title: "Everything",
    grid: { cols: heights.length, rows: heights },
    events: [Stacked, Dressed, Shifted, Resized, Paid],
    config: {
      lineBets: 1,
      symbols: SYMBOLS.map((id) => ({
        id,
        ...(/^H\d/.test(id) && { tier: "PREMIUM" }),
        ...(/WILD|SCATTER/.test(id) && { role: id.toLowerCase() }),
      })),
    },
    play(spin) {
      const at = (col, row) => spin.board.cellAt(col, row);
      spin.land(() => SYMBOLS[spin.draws.between("symbol", 0, SYMBOLS.length - 1)]);
      spin.emit(Stacked, { cells: [at(1, 0), at(1, 1), at(1, 2)], symbol: "H1" });
      const dress = {
        held: [at(0, 0), at(2, 1)],
        prizes: [25, 12_500],
        framed: [at(3, 0), at(3, 1)],
        fogged: [at(4, 0)],
      };
      spin.emit(Dressed, { ...dress, level: 5, symbol: "CHERRY" });
      spin.emit(Shifted, { from: at(2, 1), to: at(2, 0), gone: [at(4, 0)] });
      spin.emit(Resized, { cols: heights.length, rows: heights.with(0, Math.min(12, heights[0] + 1)) });
      spin.emit(Paid, { cells: [at(0, 1), at(1, 1), at(2, 0)], symbol: "H1", payout: 150 });
    },
  });
}
