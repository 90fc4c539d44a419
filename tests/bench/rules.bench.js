import { fileURLToPath } from "node:url";
import { DEFAULT_GAME as slot } from "../../dist/engine/games/built-in.js";
import { loadProject } from "../../dist/engine/project/index.js";
import { Table } from "../../dist/engine/rules/table.js";
import { against, bareRate, perSecond, report } from "./measure.js";
import { reportPresets, unrecorded } from "./speed.js";

async function ofTemplate(name) {
  const { game } = await loadProject(fileURLToPath(new URL(`../../docs/examples/${name}`, import.meta.url)));
  return game;
}

function compare(name, play, slice, atLeast) {
  const { ratio, rate } = against(play, slice);
  report(name, ratio, "× bare", { atLeast, note: perSecond(rate) });
}

report("the bare loop", 1, "× bare", { note: perSecond(bareRate()) });

await reportPresets(slot, { lines: 1.2, ways: 1.2 });

const chariot = against(unrecorded(await ofTemplate("chariot")), 100_000, unrecorded(slot, slot.presets.lines));
report("the Chariot template, unrecorded", chariot.ratio, "× lines", { atLeast: 0.7, note: perSecond(chariot.rate) });

const table = new Table(slot, slot.config, { balance: 1e9 });
const record = (from, count) => {
  for (let round = from; round < from + count; round++) table.run({ type: "PlayRound", seed: 1, round, betPerLine: 1 });
};
compare("lines, every event built", record, 30_000, 0.3);

// Last, as the kernel is slower for every game once a thread has played two kinds.
compare("the hold-and-win template, unrecorded", unrecorded(await ofTemplate("hold-and-win")), 5_000);
