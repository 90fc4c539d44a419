import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import {
  checkLogs,
  conformPort,
  coverageOf,
  createGame,
  readLog,
  rerunLog,
  shrinkLog,
  verifyLog,
  writeLog,
} from "arcana-engine";
import { describe, expect, it } from "vitest";
import { arcana, scratchFolder } from "../support/cli.ts";
import { lands, ofType, QUIET, tarot } from "../support/rounds.ts";

function logOf(force, options = {}) {
  const game = createGame(options);
  game.playRound({ force });
  return game.log;
}

const KINGS = QUIET.replace("COIN  SWORD DICE", "KING KING KING");
const quiet = logOf({ grids: lands(QUIET) });
const kings = logOf({ grids: lands(KINGS) });
const cups = logOf({ tarots: tarot("CUPS", 0, 3) });
const death = logOf({ tarots: tarot("DEATH", 0, 1) });
const paying = (three) => ({ symbols: [{ id: "KING", payValues: [0, 0, three, 75, 300] }] });
const LIMIT = { features: { cups: { two: { limit: 3 } } } };

describe("checkLogs", () => {
  it.each([
    ["a pay", kings, paying(21), "first differs at LineWon.payout"],
    ["a pay that is taken away", kings, paying(0), "first differs at LineWon, which is gone"],
    ["a new pay", rerunLog(kings, { config: paying(0) }), paying(20), "first differs at LineWon, which is new"],
    ["a bet", quiet, { lineBets: 30 }, "first differs at RoundStarted.bet"],
    ["a bet past the balance", logOf({}, { balance: 25 }), { lineBets: 30 }, "first differs at RoundStarted.bet"],
    ["a limit", cups, LIMIT, "first differs at LowChosen.limit"],
    ["the reap bar", death, { features: { death: { resetReapBar: false } } }, "first differs at GridExpanded.reapBar"],
  ])("leads to %s", (_, log, config, cause) => {
    expect(checkLogs([log], { config }).groups.map((group) => group.cause)).toEqual([cause]);
  });

  it("groups by cause, with the wins and the smallest example", () => {
    const twice = createGame();
    for (let round = 0; round < 2; round++) twice.playRound({ force: { grids: lands(KINGS) } });
    const lines = ofType(kings.events, "LineWon").length;
    const logs = { twice: twice.log, kings: writeLog(kings), quiet, broken: "{", cut: writeLog(kings).slice(0, -30) };
    const report = checkLogs(logs, { config: paying(21) });
    expect(report.files.map(({ status }) => status)).toEqual([
      "changed",
      "changed",
      "same",
      "unreadable",
      "unreadable",
    ]);
    expect(report.groups).toMatchObject([
      {
        files: ["twice", "kings"],
        win: { was: 3 * lines * 20, now: 3 * lines * 21 },
        example: { file: "kings", seq: 8 },
      },
    ]);
  });

  it("looks past a long force that no longer fits, to the reason why", () => {
    const shrunk = shrinkLog(death, "ModeExited");
    expect(shrunk.events[0].force.draws.length).toBeGreaterThan(110);
    const config = { features: { death: { spins: 1 } } };
    expect(checkLogs([shrunk], { config }).groups[0].cause).toBe("first differs at ModeEntered.spins");
    const reels = (log) => ofType(log.events, "ReelLanded").map(({ symbols }) => symbols);
    const rerun = rerunLog(shrunk, { config });
    expect(reels(shrunk).slice(0, reels(rerun).length)).toEqual(reels(rerun));
    expect(verifyLog(rerun).ok).toBe(true);
  });
});

describe("a slip in a call, by which nothing would be checked", () => {
  it.each([
    ["rerunLog", (options) => rerunLog(cups, options)],
    ["checkLogs", (options) => checkLogs([cups], options)],
    ["coverageOf", (options) => coverageOf([cups], options)],
    ["conformPort", (options) => conformPort(() => "", options)],
  ])("%s refuses a config in place of its options", (_, call) => {
    expect(() => call(LIMIT)).toThrow('unknown key "features"');
  });

  it.each([
    ["one log", cups, "not one log. Write [log]."],
    ["one log's text", writeLog(cups), "expected a list of logs"],
    ["a Map", new Map([["cups", cups]]), "not this Map."],
    ["a promise", Promise.resolve([cups]), "not this Promise."],
    ["nothing", undefined, "not undefined."],
  ])("%s is no list of logs", (_, logs, message) => {
    expect(() => checkLogs(logs)).toThrow(message);
    expect(() => coverageOf(logs)).toThrow(message);
  });
});

describe("arcana check", () => {
  const seqOf = (type) => cups.events.find((event) => event.type === type).seq;
  const noted = {
    header: {
      ...cups.header,
      notes: [{ seq: seqOf("RoundEnded"), text: "the end" }],
      overrides: [{ seq: seqOf("LowChosen"), cue: "choose low", duration: 77 }],
    },
    events: cups.events,
  };

  function folder() {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "r/deep"), { recursive: true });
    writeFileSync(join(cwd, "r/quiet.arcana.jsonl"), writeLog(quiet));
    writeFileSync(join(cwd, "r/deep/<cups> & co.arcana.jsonl.gz"), gzipSync(writeLog(noted)));
    writeFileSync(join(cwd, "r/notes.txt"), "no log");
    writeFileSync(join(cwd, "one.json"), JSON.stringify({ features: { cups: { two: { limit: 1 } } } }));
    return { cwd, run: (line) => arcana(["check", ...line.split(" ")], { cwd }) };
  }

  it("exits 0, 1 or 2, and checks the rest beside a file that it cannot read", () => {
    const { cwd, run } = folder();
    expect(run("r r/quiet.arcana.jsonl")).toMatchObject({ status: 0, stdout: "Checked 2 replays: 2 same.\n" });
    const changed = run("r --config one.json");
    expect(changed.status).toBe(1);
    expect(changed.stdout).toContain("1 replay: first differs at LowChosen.limit");
    expect(changed.stdout).toContain(
      `npx arcana studio 'r/deep/<cups> & co.arcana.jsonl.gz' --at ${seqOf("LowChosen")} --compare --config one.json`,
    );

    writeFileSync(join(cwd, "r/bad.arcana.jsonl"), "nonsense");
    const [alone, onWorkers] = ["1", "3"].map((n) =>
      run(`r --config one.json --json --junit out/j.xml --workers ${n}`),
    );
    expect(onWorkers).toEqual(alone);
    expect(alone.status).toBe(2);
    expect(JSON.parse(alone.stdout).files.map(({ status }) => status)).toEqual(["unreadable", "changed", "same"]);
    const xml = readFileSync(join(cwd, "out/j.xml"), "utf8");
    expect(xml).toMatch(/<testsuite name="arcana check" tests="3" failures="1" errors="1"/);
    expect(xml).toMatch(/name="r\/deep\/&lt;cups(>|&gt;) &amp; co/);
  });

  it("rewrites only what changed, in its form, with its notes and timings", () => {
    const { cwd, run } = folder();
    expect(run("r --config one.json --update").status).toBe(0);
    expect(readFileSync(join(cwd, "r/quiet.arcana.jsonl"), "utf8")).toBe(writeLog(quiet));
    const { header, events } = readLog(gunzipSync(readFileSync(join(cwd, "r/deep/<cups> & co.arcana.jsonl.gz"))));
    expect(ofType(events, "CellConverted")).toHaveLength(1);
    expect(header.notes).toEqual([{ seq: events.length, text: "the end" }]);
    expect(header.overrides).toEqual(noted.header.overrides);
    expect(run("r").status).toBe(0);
  });

  it("checks stdin, and names it as the studio takes it", () => {
    const { status, stdout } = arcana(["check", "-", "--config", JSON.stringify(paying(21))], {
      input: writeLog(kings),
    });
    expect(status).toBe(1);
    expect(stdout).toContain("smallest  stdin,");
    expect(stdout).toContain("npx arcana studio '-' --at");
  });

  it("keeps a replay that stands where the report's name was forgotten", () => {
    const { cwd, run } = folder();
    expect(run("--junit r/quiet.arcana.jsonl r/deep")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is named like a log"),
    });
    expect(readFileSync(join(cwd, "r/quiet.arcana.jsonl"), "utf8")).toBe(writeLog(quiet));
  });

  it.each([
    ["r --junit r/quiet.arcana.jsonl", "it is an input of this command"],
    ['r --config {"featurs":{}}', 'Did you mean "features"?'],
    ["empty", "found no logs"],
  ])("refuses %s", (line, message) => {
    const { cwd, run } = folder();
    mkdirSync(join(cwd, "empty"));
    expect(run(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
