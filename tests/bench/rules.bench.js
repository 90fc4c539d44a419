import { presets } from "../../dist/engine/config/presets.js";
import { playSpins } from "../../dist/engine/rules/round.js";
import { Table } from "../../dist/engine/rules/table.js";
import { spinFor } from "../../dist/engine/simulation/play.js";
import { tallyRounds } from "../../dist/engine/simulation/tally.js";
import { againstBareLoop, bareRate, perSecond, report } from "./measure.js";

const playOf = (preset) => ({ config: presets[preset], seed: 1, betPerLine: 1 });

function compare(name, play, slice, atLeast) {
  const { ratio, rate } = againstBareLoop(play, slice);
  report(name, ratio, "× bare", { atLeast, note: perSecond(rate) });
}

report("the bare loop", 1, "× bare", { note: perSecond(bareRate()) });

for (const preset of ["lines", "ways"]) {
  const spin = spinFor(playOf(preset));
  const play = (from, count) => {
    let win = 0;
    for (let round = from; round < from + count; round++) win += playSpins(spin, round);
    return win;
  };
  compare(`${preset}, the whole game, unrecorded`, play, 100_000, 1);
}

for (const preset of ["lines", "ways"]) {
  compare(
    `${preset}, with all that simulate counts`,
    (from, count) => tallyRounds(playOf(preset), { from, count }),
    100_000,
  );
}

const table = new Table(presets.lines, { balance: 1e9 });
const record = (from, count) => {
  for (let round = from; round < from + count; round++) table.run({ type: "PlayRound", seed: 1, round, betPerLine: 1 });
};
compare("lines, every event built", record, 30_000, 0.3);
