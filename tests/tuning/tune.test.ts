import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { FieldError } from "../../engine/input/errors.ts";
import { parseKnobs, parseReturns, parseTargets, tune } from "../../engine/tuning/index.ts";
import { playOf, poolOf } from "../simulation/support.ts";
import { arcana, scratchFolder } from "../support/cli.ts";
import { bruteForce, TINY, tinyWith } from "./support.ts";

function tuning(play, rtp, adjust, { targets = [], workers = 1, watch = {} } = {}) {
  const wishes = {
    returns: parseReturns(rtp),
    targets: parseTargets(play.game, ...targets),
    knobs: parseKnobs(play, ...adjust),
  };
  return tune(poolOf(workers), play, wishes, watch);
}

const tuned = async (...args) => (await tuning(...args)).results[0];
const paysOf = ({ symbols }) => symbols.map(({ payValues }) => payValues[2]);
const countsOn = (strip) => [..."ABC"].map((id) => strip.filter((stop) => stop === id).length);

// A line is AAA 8 times in 1,000, BBB 27 times and CCC 125 times. So the return is 32 + 24.3 + 37.5 points.
describe("a game with an exact return", () => {
  it("changes nothing where it meets its target", async () => {
    expect(await tuned(tinyWith(), "93.8%", ["strips.base"])).toMatchObject({ verdict: "met", changes: [], rounds: 0 });
  });

  it("finds the smallest change of its pays", async () => {
    const { config, outcomes } = await tuned(tinyWith(), "96%", ["symbols.*.payValues"]);
    const sizeOf = (pays) =>
      [400, 90, 30].reduce((sum, pay, at) => sum + (pays[at] === pay ? 0 : 0.02 + Math.abs(pays[at] / pay - 1)), 0);
    const around = (pay, reach) => Array.from({ length: 2 * reach + 1 }, (_, at) => pay - reach + at);
    const all = around(400, 60).flatMap((a) => around(90, 15).flatMap((b) => around(30, 5).map((c) => [a, b, c])));
    const meeting = all.filter(([a, b, c]) => 8 * a + 27 * b + 125 * c === 9_600);
    expect(Math.abs(bruteForce(config).rtp - 0.96)).toBeLessThan(0.000101);
    expect(sizeOf(paysOf(config))).toBeLessThanOrEqual(Math.min(...meeting.map(sizeOf)) + 1e-9);
    expect(outcomes[0].before).toEqual({ value: expect.closeTo(0.938, 9), error95: 0 });
  });

  it("edits its strips, and keeps the order of rarity on each", async () => {
    const { config, verdict } = await tuned(tinyWith(), "89.9..90.1%", ["strips.base"]);
    expect(verdict).toBe("met");
    expect(Math.abs(bruteForce(config).rtp - 0.9)).toBeLessThanOrEqual(0.001);
    for (const counts of config.strips.base.map(countsOn)) expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  });

  it("gives the nearest that its bounds allow to a target out of reach", async () => {
    const { config, verdict } = await tuned(tinyWith(), "150%", ["symbols.A.payValues[2]=..500", "lineBets=9..11"]);
    expect([verdict, paysOf(config), config.lineBets]).toEqual(["missed", [500, 90, 30], 9]);
  });

  it("counts a feature's share by whole rounds, as simulate does", async () => {
    // A third of the rounds land C, win 1 bet and get a free spin. That wins 1 bet for C, or 1.5 for A.
    const play = tinyWith({
      paylines: [[0]],
      symbols: [
        { id: "C", role: "scatter", payValues: [1] },
        { id: "A", payValues: [15] },
      ],
      strips: { base: [[..."ABC"]] },
      freeSpins: { awards: [1], retrigger: false, multiplier: 1 },
    });
    const share = 1 / 3 + (2 / 3) * (1 / 3 + 1.5 / 3);
    const { changes, outcomes } = await tuned(play, "1..300%", ["freeSpins.multiplier"], {
      targets: [`features.share=${share}`],
    });
    expect(changes).toEqual([{ path: "freeSpins.multiplier", from: 1, to: 2 }]);
    expect(outcomes[1].after).toEqual({ value: expect.closeTo(share, 9), error95: 0 });
  });

  it("passes over the configs that the game refuses", async () => {
    const play = tinyWith();
    const check = (config) => {
      if (paysOf(config)[2] > 30) throw new FieldError(["symbols"], "C may pay 30 at most.");
    };
    const game = { ...play.game, shape: { ...play.game.shape, check } };
    const { results, refusal } = await tuning({ ...play, game }, "95.05%", ["symbols.*.payValues"]);
    expect(refusal).toContain("C may pay 30 at most.");
    expect(paysOf(results[0].config)[2]).toBeLessThanOrEqual(30);
    expect(bruteForce(results[0].config).rtp).toBeCloseTo(0.9505, 3);
  });
});

describe("sampled figures", () => {
  // The cap is never reached, but with it the game offers no closed form.
  const capped = tinyWith({ maxWin: 1000 });

  it("meet their targets in truth, and are the same on any number of workers", async () => {
    const [alone, shared] = await Promise.all(
      [1, 3].map((workers) =>
        tuned(capped, "78..84%", ["symbols.*.payValues"], { targets: ["deviation=2.6..3.2"], workers }),
      ),
    );
    expect(shared).toEqual(alone);
    const truth = bruteForce(alone.config);
    expect(alone.verdict).toBe("met");
    expect(Math.abs(truth.rtp - 0.81)).toBeLessThan(0.03);
    expect(Math.abs(truth.deviation - 2.9)).toBeLessThan(0.3);
    for (const { name, after } of alone.outcomes) {
      expect(Math.abs(after.value - truth[name])).toBeLessThan(2 * after.error95);
    }
  });

  it("can stand beside an exact return", async () => {
    const adjust = ["strips.base", "symbols.*.payValues"];
    const { config, verdict } = await tuned(tinyWith(), "94%", adjust, { targets: ["hitRate=19..21%"] });
    const { rtp, hitRate } = bruteForce(config);
    expect(verdict).toBe("met");
    expect(Math.abs(rtp - 0.94)).toBeLessThan(0.000101);
    expect(Math.abs(hitRate - 0.2)).toBeLessThan(0.01);
  });

  it("come from forced features where the game can force them, with exact odds", async () => {
    const { config } = playOf();
    const play = playOf({ ...config, tarots: { ...config.tarots, priority: ["CUPS"], countWeights: [0, 1] } });
    // Tarots land on two columns. Both are Cups with a chance of (w / (19 + w))², which is a quarter at 19.
    const odds = 4 / (config.tarots.chancePercent / 100);
    const { results } = await tune(poolOf(), play, {
      returns: parseReturns("1..300%"),
      targets: parseTargets(play.game, `cups.odds=${odds}`),
      knobs: parseKnobs(play, "symbols.T_CUPS.baseWeight"),
    });
    expect(results[0].changes).toEqual([{ path: "symbols.T_CUPS.baseWeight", from: 8, to: 19 }]);
    expect(results[0].outcomes[1].after).toEqual({ value: expect.closeTo(1 / odds, 9), error95: 0 });
  });

  it("are left unconfirmed where the run is ended", async () => {
    const ending = new AbortController();
    const onProgress = ({ results }) => results.length > 0 && ending.abort();
    const watch = { signal: ending.signal, onProgress };
    const { results } = await tuning(capped, "79..83%,88..92%", ["strips.base"], { watch });
    expect(results.map(({ verdict }) => verdict)).toEqual(["unfinished"]);
  });
});

it.each([
  ["tuned.csv", "would be read as a spreadsheet"],
  ["out/", "must name a file, as in out/tuned.json"],
])("the command refuses --out %s before any work", (out, message) => {
  const { status, stderr } = arcana(["tune", "--rtp", "94%,96%", "--adjust", "lineBets", "--out", out]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

it("the command writes a layer for each return, and exits with 1 where one is out of reach", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "tiny.json"), JSON.stringify(TINY));
  const flags = "--config tiny.json --rtp 0.946,200% --adjust symbols.A.payValues[2]=..500 --workers 1 --json";
  const { status, stdout, stderr } = arcana(["tune", ...flags.split(" "), "--out", "tuned.json"], { cwd });
  expect(status).toBe(1);
  expect(stderr).toContain("--config tiny.json --config tuned-94.6.json");
  expect(stderr).toContain("out of reach. tuned-200.json holds the nearest: rtp is 101.800%");
  expect(readdirSync(cwd)).toEqual(["tiny.json", "tuned-200.json", "tuned-94.6.json"]);
  const layer = { symbols: [{ id: "A", payValues: [0, 0, 410] }] };
  expect(JSON.parse(readFileSync(join(cwd, "tuned-94.6.json"), "utf8"))).toEqual(layer);
  expect(JSON.parse(stdout).results).toMatchObject([
    { file: "tuned-94.6.json", met: true, layer, targets: [{ name: "rtp", target: 0.946 }] },
    { file: "tuned-200.json", met: false },
  ]);
});
