import { findWins } from "../../dist/engine/games/tarot/base/pays.js";
import { findClusters } from "../../dist/engine/games/tarot/death/clusters.js";
import { DEFAULT_GAME as game } from "../../dist/engine/games/built-in.js";
import { extendConfig, presets } from "../../dist/engine/index.js";
import { Recorder } from "../../dist/engine/rules/recorder.js";
import { spinFor } from "../../dist/engine/simulation/play.js";
import { percentile, report } from "./measure.js";

const WARM_UP = 20_000;
const TIMED = 100_000;

// With no threshold the grid stays as it is set here.
const config = extendConfig(presets.lines, { features: { death: { thresholds: [] } } });
const spin = spinFor({ game, config, seed: 1, betPerLine: 1 });
const { rules, grid, wins } = spin;
spin.forcing = spin.forcingOf({ tarots: [{ tarotType: "T_DEATH", columns: [1, 3] }] });
spin.begin(0, "BASE");
spin.playPaidSpin();
spin.forcing = undefined;
const [{ mode }] = spin.waiting;
grid.resize(new Array(8).fill(6));

/** What the kernel does for each spin of a mode. */
function deathSpin() {
  spin.round++;
  grid.sweep();
  spin.begin(1, "DEATH", 1);
  mode.stepSpin();
  spin.settle();
}

function time(name, work, prepare) {
  const microseconds = Array.from({ length: WARM_UP + TIMED }, () => {
    prepare?.();
    const start = performance.now();
    work();
    return (performance.now() - start) * 1000;
  }).slice(WARM_UP);
  const note = `median ${percentile(microseconds, 0.5).toFixed(1)} µs`;
  report(`${name} on 8×6, 99th percentile`, percentile(microseconds, 0.99), "µs", { under: 50, note });
}

time("a Death spin", deathSpin);
time("a ways evaluation", () => findWins(rules, grid, wins), deathSpin);
time("a cluster search", () => findClusters(rules, grid), deathSpin);
time("a recorded Death spin", deathSpin, () => (spin.log = new Recorder(1)));
