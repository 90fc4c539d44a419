import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { readLog } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { arcana, MAIN, scratchFolder } from "../support/cli.ts";

const run = (cwd: string, line: string) => arcana(line.split(" "), { cwd });
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

function printed(cwd: string, line: string) {
  const { status, stdout, stderr } = run(cwd, line);
  expect(status, stderr).toBe(0);
  return stdout;
}

/** What a command prints, which must be the same on one worker and on three. */
function onAnyWorkers(cwd: string, line: string) {
  const one = printed(cwd, `${line} --workers 1`);
  expect(printed(cwd, `${line} --workers 3`)).toBe(one);
  return one;
}

function roundsIn(log: string) {
  const rounds = [];
  for (const event of readLog(log).events) {
    if (event.type === "RoundStarted") rounds.push({ round: event.round, events: [] });
    rounds.at(-1).events.push(event);
    if (event.type === "RoundEnded") rounds.at(-1).win = event.win;
  }
  return rounds;
}

const CHARIOT = "docs/examples/chariot";
const HOLD_AND_WIN = "docs/examples/hold-and-win";
const countOf = ({ events }, wanted: string) => events.filter(({ type }) => type === wanted).length;

describe.each([
  { folder: CHARIOT, feature: "CHARIOT", own: "WildsWalked" },
  { folder: HOLD_AND_WIN, feature: "RESPINS", own: "CoinPaid" },
])("the template $folder", ({ folder, feature, own }) => {
  const flags = "--seed 1 --rounds 5000";
  let played;
  const recorded = () => (played ??= roundsIn(printed(folder, `play ${flags}`)));
  const triggering = () =>
    recorded().filter(({ events }) =>
      events.some((event) => event.feature === feature && event.type === "FeatureTriggered"),
    );

  it("is simulated to the totals, shares and figures of its recorded rounds", () => {
    const summary = JSON.parse(onAnyWorkers(folder, `simulate ${flags} --json`));
    const rounds = triggering();
    expect(rounds.length).toBeGreaterThan(1);
    expect(summary.totalWin).toBe(sum(recorded().map(({ win }) => win)));
    expect(summary.features[feature]).toMatchObject({
      triggers: rounds.length,
      win: sum(rounds.map(({ win }) => win)),
      firstRound: rounds[0].round,
    });
    const { command, win } = summary.largestWins[0];
    expect(roundsIn(printed(folder, command.replace("arcana ", "")))).toMatchObject([{ win }]);

    // Each coin pays once, as the respins end.
    const byCoins = new Map();
    for (const coins of rounds.map((round) => countOf(round, "CoinPaid")).filter(Boolean)) {
      byCoins.set(coins, (byCoins.get(coins) ?? 0) + 1);
    }
    const cases = summary.figures.finalCoins?.cases ?? [];
    expect(new Map(cases.map((one) => [one.case, one.rounds]))).toEqual(byCoins);
  });

  it("is searched for its own events", () => {
    const expected = recorded().filter((round) => countOf(round, own) > 0);
    const found = roundsIn(onAnyWorkers(folder, `find ${own} ${flags} --limit 2`));
    expect(found).toMatchObject(expected.slice(0, 2).map(({ round, win }) => ({ round, win })));
  });
});

describe("the return", () => {
  it("of the Chariot has its exact odds, and settles to the same figures on any number of workers", () => {
    const rarely = '--config {"tarots":{"chancePercent":0.1,"countWeights":[0,1],"priority":["CHARIOT"]}}';
    const { settled, noFeature, features } = JSON.parse(onAnyWorkers(CHARIOT, `rtp ${rarely} --seconds 600 --json`));
    const tarots = JSON.parse(printed(CHARIOT, "config")).symbols.filter(({ tier }) => tier === "TAROT");
    const chariot = 3 / sum(tarots.map(({ baseWeight }) => baseWeight));
    expect([settled, noFeature.samples]).toEqual([true, 0]);
    expect(features.CHARIOT.chance / (0.001 * chariot ** 2)).toBeCloseTo(1, 9);
    expect(features.CHARIOT.rtp).toBeGreaterThan(0);
  });

  it("of hold-and-win is that of the plain rounds that it says it sampled", () => {
    const estimate = JSON.parse(printed(HOLD_AND_WIN, "rtp --seconds 1 --json --workers 3"));
    const rounds = estimate.noFeature.samples + estimate.features.RESPINS.samples;
    const summary = JSON.parse(printed(HOLD_AND_WIN, `simulate --rounds ${rounds} --json --workers 1`));
    expect(estimate).toMatchObject({ settled: false, sampledBecause: "This game has no exact return." });
    expect(estimate.rtp).toBeCloseTo(summary.rtp, 12);
    expect(estimate.features.RESPINS.rtp).toBeCloseTo(summary.features.RESPINS.rtp, 12);
  });
});

it("says that features' shares overlap where a round has several", () => {
  const cwd = scratchFolder();
  const source = `import { defineFeature, defineGame } from "arcana-engine/define";
    const features = ["ONE", "TWO"].map((id) => defineFeature({ id, play() {} }));
    export default defineGame({
      id: "mine", version: "1", grid: { cols: 2, rows: 2 }, features, config: { symbols: [{ id: "A" }] },
      play(spin) {
        spin.land(() => "A");
        for (const feature of features) spin.trigger(feature);
      },
    });`;
  writeFileSync(join(cwd, "arcana.game.ts"), source);
  expect(printed(cwd, "simulate --rounds 10")).toContain("a round with several counts under each");
});

describe("a faulty rule", () => {
  /** A project whose rule, on line 7, runs in one round alone. */
  function projectWith(rule: string, round = 150) {
    const cwd = scratchFolder();
    const source = `import { defineFeature, defineGame } from "arcana-engine/define";
      const endless = defineFeature({ id: "ENDLESS", play: () => ({ mode: { spins: 1, stepSpin() {}, isFinished: () => false } }) });
      export default defineGame({
        id: "mine", version: "1", grid: { cols: 2, rows: 2 }, features: [endless], config: { symbols: [{ id: "A" }] },
        play(spin) {
          spin.land(() => "A");
          if (spin.round === ${round}) { ${rule} }
        },
      });`;
    writeFileSync(join(cwd, "arcana.game.ts"), source);
    return cwd;
  }

  describe.each(["simulate --rounds 1000", "rtp", "find RoundEnded(win>0)"])("in `%s`", (command) => {
    const line = `${command} --seed 9 --workers 2`;

    it("is refused past the limits, with its seed and round", () => {
      const { status, stdout, stderr } = run(projectWith("spin.trigger(endless);"), line);
      expect([status, stdout]).toEqual([2, ""]);
      expect(stderr).toContain("round 150 of seed 9 is refused: FEATURE_ENDLESS is not finished after spin 1,000");
    });

    it("is named by its file and line when it throws", () => {
      const { status, stdout, stderr } = run(projectWith('throw new Error("out of coins");'), line);
      expect([status, stdout]).toEqual([2, ""]);
      expect(stderr).toMatch(/arcana\.game\.ts:7:\d+: round 150 of seed 9: out of coins/);
    });

    it("is stopped by one Ctrl-C when it never ends", async () => {
      // A worker that never yields cannot print through `console`.
      const cwd = projectWith('require("node:fs").writeSync(2, "entered\\n"); for (;;);', 1);
      const child = spawn(process.execPath, [MAIN, ...line.split(" ")], {
        cwd,
        timeout: 60_000,
        killSignal: "SIGKILL",
      });
      const closed = once(child, "close");
      let stderr = "";
      child.stderr.on("data", (chunk) => {
        stderr += chunk;
        if (String(chunk).includes("entered")) child.kill("SIGINT");
      });
      await text(child.stdout);
      expect(await closed).toEqual([130, null]);
      expect(stderr).toContain("stopped in rounds 1 to 100 of seed 9, which had not ended");
    });
  });

  it("cannot change the config on a worker, as it cannot in `play`", () => {
    const { status, stderr } = run(projectWith("spin.config.lineBets = 2;"), "simulate --rounds 200");
    expect(status).toBe(2);
    expect(stderr).toMatch(/arcana\.game\.ts:7:\d+: round 150 of seed 1: .*read only/);
  });
});
