import { createGame, stateAt } from "arcana-engine";
import { defineGame } from "arcana-engine/define";
import "arcana-engine/testing";

/** A 3×3 game of the symbols A, B, C and W, whose paid spin lands all A and then runs `play`. */
export function tinyGame({ play = () => {}, config = {}, ...spec } = {}) {
  return defineGame({
    id: "tiny",
    version: "1",
    grid: { cols: 3, rows: 3 },
    config: { symbols: [{ id: "A" }, { id: "B" }, { id: "C" }, { id: "W", role: "wild" }], ...config },
    ...spec,
    play(spin) {
      spin.land(() => "A");
      play(spin);
    },
  });
}

/** One round, with the state after any of its events. */
export function playOnce(game, options = {}) {
  const table = createGame({ game, seed: 7 });
  const events = table.playRound(options);
  const all = (type) => events.filter((event) => event.type === type);
  const after = (type, index = 0) => stateAt(table.log, all(type).at(index).seq);
  return { table, events, all, after };
}

/** A grid as it looks: rows parted by a slash, with a dot for an empty cell and a space for none. */
export function picture({ grid }) {
  const rows = Math.max(...grid.map((column) => column.length));
  const letter = (cell) => (cell === undefined ? " " : (cell?.symbolId ?? "."));
  return Array.from({ length: rows }, (_, row) => grid.map((column) => letter(column[row])).join("")).join("/");
}
