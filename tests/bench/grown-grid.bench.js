import { extendConfig } from "../../dist/engine/config/layers.js";
import { presets } from "../../dist/engine/config/presets.js";
import { findClusters } from "../../dist/engine/rules/features/clusters.js";
import { playDeath } from "../../dist/engine/rules/features/death.js";
import { findWins } from "../../dist/engine/rules/pays.js";
import { Recorder } from "../../dist/engine/rules/recorder.js";
import { settle } from "../../dist/engine/rules/settle.js";
import { spinFor } from "../../dist/engine/simulation/play.js";
import { percentile, report } from "./measure.js";

const WARM_UP = 20_000;
const TIMED = 100_000;

// With no threshold the grid stays as it is set here.
const config = extendConfig(presets.lines, { features: { death: { thresholds: [] } } });
const spin = spinFor({ config, seed: 1, betPerLine: 1 });
const { rules, board, wins } = spin;
const { mode, play } = playDeath(spin, { columns: [], removed: [] }).freeSpins;
Object.assign(board, { cols: 8, rows: 6 });

function deathSpin() {
  spin.round++;
  spin.begin(1, mode, 1);
  play();
  settle(spin, 1, 1);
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
time("a ways evaluation", () => findWins(rules, board, wins), deathSpin);
time("a cluster search", () => findClusters(rules, board), deathSpin);
time("a recorded Death spin", deathSpin, () => (spin.log = new Recorder(1)));
