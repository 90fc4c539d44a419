import assert from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createGame, findFailure, matchPattern, readLog, shrinkLog, stateAt, verifyLog, writeLog } from "arcana-engine";
import { checkInvariant } from "arcana-engine/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import holdAndWin from "../../docs/examples/hold-and-win/arcana.game.ts";
import { newHeader } from "../../engine/log/log.ts";
import { Shrinker } from "../../engine/regression/shrinker.ts";
import { finish } from "../../engine/regression/work.ts";
import { Table } from "../../engine/rules/table.ts";
import { configuredRounds } from "../support/arbitraries.ts";
import { arcana, scratchFolder } from "../support/cli.ts";
import { lands, ofType, tarot } from "../support/rounds.ts";
import { slot } from "../support/tarot.ts";

const force = { tarots: tarot("DEATH", 0, 1) };
const noLongDiagonal = (events) =>
  !events.some(
    ({ type, direction, cells }) => type === "ClusterSlashed" && direction === "diagonal" && cells.length > 2,
  );

describe("shrinking", () => {
  it("leaves of a Death round at most half, with just the slash at fault, and the same each time", () => {
    const whole = findFailure(noLongDiagonal, { force, shrink: false }).log;
    const { log, reason } = findFailure(noLongDiagonal, { force });
    expect(reason).toBe("it returned false");
    expect(log.events.length).toBeLessThanOrEqual(whole.events.length / 2);
    expect(ofType(log.events, "ClusterSlashed")).toMatchObject([{ direction: "diagonal" }]);
    expect(matchPattern(log, "LineWon | WaysWon | GridExpanded")).toEqual([]);
    expect(writeLog(shrinkLog(whole, noLongDiagonal))).toBe(writeLog(log));
  });

  it("gives a round that is no longer, still fails, reads back and verifies", () => {
    let shorter = 0;
    fc.assert(
      fc.property(configuredRounds, fc.nat(), ([config, round], pick) => {
        const header = newHeader(slot, config, { balance: 1_000_000_000 });
        const table = new Table(slot, config, header.start);
        const command = { type: "PlayRound", ...round };
        const whole = table.preview(command);
        // The fault is any one of its events, wherever it comes.
        const textOf = (event) => JSON.stringify({ ...event, seq: 0, cause: 0 });
        const fault = textOf(whole[1 + (pick % (whole.length - 1))]);
        const fails = (events) => events.some((event) => textOf(event) === fault);
        const { events } = finish(new Shrinker(table, command, fails, 10_000).shrink());
        expect(fails(events)).toBe(true);
        expect(events.length).toBeLessThanOrEqual(whole.length);
        expect(verifyLog(readLog(writeLog({ header, events })))).toEqual({ ok: true });
        if (events.length < whole.length) shorter++;
      }),
      { numRuns: 40 },
    );
    expect(shorter).toBeGreaterThan(5);
  });

  it("takes a painted grid apart", () => {
    const game = createGame();
    game.playRound({ force: { grids: lands("KING KING KING KING KING\n".repeat(3)) } });
    const { events } = shrinkLog(game.log, "LineWon(symbol=KING)");
    expect(ofType(events, "LineWon")).toHaveLength(1);
    expect(events[0].force.grids).toBeUndefined();
  });

  it("does not slip to a round in which the invariant itself trips", () => {
    const invariant = (events) => events.find(({ type }) => type === "ClusterSlashed").cells.length > 100;
    expect(findFailure(invariant, { force }).log).toContainEvent("ClusterSlashed");
  });

  it("works on a game of one's own, whose modes can end sooner", () => {
    const options = { game: holdAndWin, force: { feature: "RESPINS" } };
    const { log } = findFailure((events) => events.every(({ type }) => type !== "CoinPaid"), options);
    expect(verifyLog(log, { game: holdAndWin }).ok).toBe(true);
    // Six coins trigger it, and three respins with no new coin end it.
    expect(matchPattern(log, "CoinPaid")).toHaveLength(6);
    expect(matchPattern(log, "SpinStarted")).toHaveLength(4);
  });

  it("refuses a round that does not match, and a log of several", () => {
    const game = createGame();
    game.playRound();
    expect(() => shrinkLog(game.log, "GridExpanded")).toThrow("does not match in round 1 of seed 1");
    expect(() => shrinkLog(game.log, () => true)).toThrow("the invariant holds");
    game.playRound();
    expect(() => shrinkLog(game.log, "SpinSettled")).toThrow("only a log of one round");
  });
});

describe("an invariant", () => {
  it("is given the library's state at each event, in any order", () => {
    const game = createGame();
    game.playRound({ force });
    const seqs = [30, 0, 12, 31, undefined];
    let states;
    findFailure((_, at) => void (states = seqs.map((seq) => at(seq))), { force, rounds: 1 });
    expect(states).toEqual(seqs.map((seq) => stateAt(game.log, seq)));
  });

  it.each([
    [async () => false, "the invariant is async"],
    [(events, at) => at(events[0]), "stateAt takes a seq"],
    ["LineWon", "expected an invariant"],
  ])("is refused where it could prove nothing: %#", (invariant, message) => {
    expect(() => findFailure(invariant)).toThrow(message);
  });

  it("fails a test with its own message, and a replay that is shrunk", () => {
    checkInvariant((events) => events.at(-1).win >= 0, { rounds: 100 });
    expect(() => checkInvariant(() => true, { pattern: "GridExpanded", rounds: 5 })).toThrow("nothing was checked");
    let failure;
    try {
      checkInvariant((events) => assert(ofType(events, "ClusterSlashed").length < 2, "two slashes"), { force });
    } catch (error) {
      failure = error;
    }
    expect(failure.message).toContain("two slashes");
    const [, file] = /npx arcana studio (\S+)/.exec(failure.message);
    expect(matchPattern(readLog(readFileSync(file)), "ClusterSlashed")).toHaveLength(2);
  });
});

it("finds and shrinks from the command, the same on any number of workers", () => {
  const cwd = scratchFolder();
  const run = (line) => arcana(line.split(" "), { cwd });
  writeFileSync(
    join(cwd, "rule.ts"),
    'export default (events: { type: string }[]) => {\n  if (events.some((e) => e.type === "LowChosen")) throw new Error("no Cups");\n};',
  );
  const [one, two] = [1, 2].map((workers) => run(`find --invariant rule.ts --shrink --limit 2 --workers ${workers}`));
  expect(two.stdout).toBe(one.stdout);
  expect(one.stderr).toMatch(/fails: rule\.ts:2:\d+: no Cups/);
  const log = readLog(one.stdout);
  expect(verifyLog(log).ok).toBe(true);
  expect(matchPattern(log, "LowChosen")).toHaveLength(2);
  expect(matchPattern(log, "LineWon")).toEqual([]);

  expect(run("find WildsRolled --invariant rule.ts --rounds 3000")).toMatchObject({ status: 1, stdout: "" });
  expect(run("find --invariant rule.ts --out rule.ts").stderr).toContain("it is an input of this command");
  expect(run("find --invariant none.ts")).toMatchObject({ status: 2, stderr: expect.stringContaining("no such file") });
  expect(run("find --shrink").status).toBe(2);
}, 120_000);
