import { fileURLToPath } from "node:url";
import { DEFAULT_GAME as slot } from "../../dist/engine/games/built-in.js";
import { loadProject } from "../../dist/engine/project/index.js";
import { Table } from "../../dist/engine/rules/table.js";
import { spinFor } from "../../dist/engine/simulation/play.js";
import { tallyRounds } from "../../dist/engine/simulation/tally.js";
import { against, bareRate, perSecond, report } from "./measure.js";

const playOf = (game, config = game.config) => ({ game, config, seed: 1, betPerLine: 1 });
const ofPreset = (preset) => playOf(slot, slot.presets[preset]);

async function ofTemplate(name) {
  const { game } = await loadProject(fileURLToPath(new URL(`../../docs/examples/${name}`, import.meta.url)));
  return playOf(game);
}

function unrecorded(play) {
  const spin = spinFor(play);
  return (from, count) => {
    let win = 0;
    for (let round = from; round < from + count; round++) win += spin.play(round);
    return win;
  };
}

function compare(name, play, slice, atLeast) {
  const { ratio, rate } = against(play, slice);
  report(name, ratio, "× bare", { atLeast, note: perSecond(rate) });
}

report("the bare loop", 1, "× bare", { note: perSecond(bareRate()) });

for (const preset of ["lines", "ways"]) {
  compare(`${preset}, the whole game, unrecorded`, unrecorded(ofPreset(preset)), 100_000, 1);
}

const chariot = against(unrecorded(await ofTemplate("chariot")), 100_000, unrecorded(ofPreset("lines")));
report("the Chariot template, unrecorded", chariot.ratio, "× lines", { atLeast: 0.7, note: perSecond(chariot.rate) });

for (const preset of ["lines", "ways"]) {
  compare(
    `${preset}, with all that simulate counts`,
    (from, count) => tallyRounds(ofPreset(preset), { from, count }),
    100_000,
  );
}

const table = new Table(slot, slot.config, { balance: 1e9 });
const record = (from, count) => {
  for (let round = from; round < from + count; round++) table.run({ type: "PlayRound", seed: 1, round, betPerLine: 1 });
};
compare("lines, every event built", record, 30_000, 0.3);

// Last, as the kernel is slower for every game once a thread has played two kinds.
compare("the hold-and-win template, unrecorded", unrecorded(await ofTemplate("hold-and-win")), 5_000);
