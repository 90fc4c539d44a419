import { bareRate, perSecond, report, timeCommand } from "./measure.js";

const ROUNDS = 80_000_000;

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
