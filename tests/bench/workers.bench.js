import { poolOf } from "../../dist/engine/cli/threads/workers.js";
import { tarot } from "../../dist/engine/games/index.js";
import { simulate as simulateOn } from "../../dist/engine/simulation/simulate.js";
import { bareRate, perSecond, report, timeCommand } from "./measure.js";

const ROUNDS = 80_000_000;
const SHORT_RUNS = 200;

const simulate = (workers, rounds) => timeCommand("simulate", "--rounds", `${rounds}`, "--workers", `${workers}`);

const bare = bareRate();
const [short, one, two] = [simulate(1, ROUNDS / 10), simulate(1, ROUNDS), simulate(2, ROUNDS)];
report("simulate, one worker, start-up included", ROUNDS / one.seconds / bare, "× bare", {
  note: perSecond(ROUNDS / one.seconds),
});
report("simulate, two workers", one.seconds / two.seconds, "× one", {
  atLeast: 1.7,
  note: perSecond(ROUNDS / two.seconds),
});
report("simulate, peak memory at ten times the rounds", one.megabytes / short.megabytes, "×", {
  under: 1.5,
  note: `${Math.round(short.megabytes)} MB, then ${Math.round(one.megabytes)} MB`,
});

const rtp = timeCommand("rtp", "--json", "--seconds", "60");
const note = `to ± ${(JSON.parse(rtp.stdout).error95 * 100).toFixed(3)} points`;
report("rtp of lines, on every core", rtp.seconds, "s", { under: 30, note });

// A thread that is stopped while V8 compiles for it can abort the process, and with it this part.
const play = { game: tarot, config: { ...tarot.config, maxWin: 1 }, seed: 2, betPerLine: 1 };
const started = performance.now();
for (let run = 0; run < SHORT_RUNS; run++) {
  const pool = poolOf(1);
  await simulateOn(pool, play, { from: 1, count: 20_000 });
  pool.close();
}
report("a short run, on a new thread that is then stopped", (performance.now() - started) / SHORT_RUNS, "ms", {
  note: `${SHORT_RUNS} runs, with no abort`,
});
