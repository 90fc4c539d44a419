import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { conformPort, presets } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { runPort } from "../../engine/cli/commands/conform-port.ts";
import { modelRound } from "../rules/model/round.ts";
import { arcana, scratchFolder } from "../support/cli.ts";

/** A port that shares no code with the engine. `slip` may change each event as it is written. */
function modelPort(input, slip = (event) => event) {
  const [header, ...commands] = input
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const lines = [{ ...header, engine: "port" }];
  let { balance } = header.start;
  for (const command of commands) {
    expect(command).not.toHaveProperty("seq");
    const before = lines.length - 1;
    const events =
      command.type === "CreditsAdded" ? [{ seq: 1, ...command }] : modelRound(header.config, command, balance);
    balance = events.at(-1).balance ?? balance + command.amount;
    for (const { seq, cause, ...fields } of events)
      lines.push(slip({ ...fields, seq: seq + before, cause: cause && cause + before }));
  }
  return lines.map((line) => `${JSON.stringify(line)}\r\n`).join("");
}

it("passes a true port on lines and ways, in every feature", async () => {
  const { ok, parts } = await conformPort(modelPort);
  const names = ["plain rounds", "base game", "Fool", "Cups", "Lovers", "Priestess", "Death", "forces"];
  expect(parts.map(({ config, part, status }) => `${config} ${part} ${status}`)).toEqual(
    ["lines", "ways"].flatMap((config) => names.map((name) => `${config} ${name} passed`)),
  );
  expect(ok).toBe(true);
}, 240_000);

it("fails just Death in a port that is wrong only for eight ANGELs, and gives the draws before", async () => {
  const slip = (event) => (event.symbol === "ANGEL" && event.count === 8 ? { ...event, ways: event.ways + 1 } : event);
  const { ok, parts } = await conformPort((input) => modelPort(input, slip), { config: presets.lines });
  const failed = parts.filter(({ status, part }) => status === "failed" && part !== "forces");
  expect([ok, failed.map(({ part }) => part)]).toEqual([false, ["Death"]]);
  expect(failed[0].failure.reason).toMatch(/^seq \d+ differs in WaysWon\.ways$/);
  expect(failed[0].failure.draws.filter(({ before }) => before)).toHaveLength(8);
}, 240_000);

describe("the command", () => {
  const GAME = `import { defineGame } from "arcana-engine/define";
    export default defineGame({ id: "coin", version: "1", grid: { cols: 1, rows: 1 },
      config: { symbols: [{ id: "HEADS" }, { id: "TAILS" }] },
      play(spin) { spin.land(() => spin.draws.oneOf("toss", ["HEADS", "TAILS"])); } });`;
  // It looks up the log that --out has just written for its input, and then behaves as it is told.
  const PORT = `const fs = require("node:fs");
    const input = fs.readFileSync(0, "utf8");
    const name = fs.readdirSync("t").find((name) => fs.readFileSync("t/" + name, "utf8") === input);
    const log = fs.readFileSync("t/" + name.replace(".input", ".arcana"), "utf8");
    const write = (text) => process.stdout.write(text);
    ({
      true: () => write(log),
      silent: () => {},
      echoing: () => write(input),
      early: () => write(log.slice(0, log.lastIndexOf("\\n", log.length - 2) + 1)),
      long: () => write(log + log),
      crashing: () => { write(log); console.error("a bad pointer"); process.exitCode = 3; },
      wrong: () => write(log.replace(/"symbols":\\["HEADS"\\]/, '"symbols":["TAILS"]')),
    })[process.argv[2]]();`;

  function conform(...command) {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "arcana.game.js"), GAME);
    writeFileSync(join(cwd, "port.cjs"), PORT);
    return { ...arcana(["conform", "--out", "t", ...command], { cwd }), cwd };
  }

  it.each([
    ["true", 0, /The port conforms: 2 of 2 parts passed/],
    ["silent", 1, /it stopped, having written nothing/],
    ["echoing", 1, /seq 1 differs in RoundStarted\.seq/],
    ["early", 1, /it stopped, having written [\d,]+ of [\d,]+ events/],
    ["long", 1, /it wrote more after the end of the log/],
    ["crashing", 1, /it crashed with exit code 3[^]*a bad pointer/],
    ["wrong", 1, /differs in ReelLanded\.symbols[^]*toss\[0\] for \(0,0\) = HEADS\n\s+→ the event/],
  ])("judges a port that is %s", (manner, status, report) => {
    expect(conform("--", process.execPath, "port.cjs", manner)).toMatchObject({
      status,
      stdout: expect.stringMatching(report),
    });
  });

  it("asks no more of a port that hangs", () => {
    const { status, stdout } = conform("--timeout", "0.5", "--", process.execPath, "-e", "setInterval(() => {}, 99)");
    expect([status, stdout]).toEqual([1, expect.stringMatching(/it hung[^]*not run/)]);
  });

  it("writes the trials alone, and refuses a program that is not there", () => {
    expect(readdirSync(join(conform().cwd, "t"))).toHaveLength(4);
    expect(conform("--", "./no-port")).toMatchObject({ status: 2, stderr: expect.stringContaining("cannot start") });
  });
});

it.each([
  ["node port.js", "don't quote the whole command"],
  ["./package.json", "it is not executable"],
])("says why %s cannot be started", async (program, reason) => {
  await expect(runPort([program], "", { seconds: 50, bytes: 100 })).rejects.toThrow(reason);
});

it("ends a port that writes for ever", async () => {
  const flood = "(function more() { process.stdout.write('x'.repeat(9999), more); })()";
  const { fault } = await runPort([process.execPath, "-e", flood], "", { seconds: 50, bytes: 100_000 });
  expect(fault).toBe("it wrote far more than the log holds");
});
