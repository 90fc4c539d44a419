import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createGame, extendConfig, presets, readLog, stateAt, writeLog, type Config } from "arcana-engine";
import { describe, expect, it, vi } from "vitest";
import { ofType } from "../../engine/events/turns.ts";
import { playCommandFor } from "../../engine/log/command-line.ts";
import { formatFragment, packLog } from "../../engine/log/link.ts";
import { forced, sampleLog, withChanged } from "../log/support.ts";
import { arcana, inShell, MAIN, scratchFolder } from "../support/cli.ts";
import { slot } from "../support/tarot.ts";

const log = sampleLog();
const input = writeLog(log);

describe("play", () => {
  it("writes what the library plays", () => {
    const game = createGame({ config: presets.ways, seed: 9, round: 5 });
    const tarots = [...forced("T_CUPS", 0, 3).force.tarots, ...forced("T_FOOL", 1).force.tarots];
    for (let rounds = 0; rounds < 2; rounds++) game.playRound({ betPerLine: 2, force: { tarots } });
    const flags = "--preset ways --seed 9 --from 5 --bet 2 --rounds 2 --force T_CUPS:0,3 --force T_FOOL:1";
    expect(arcana(["play", ...flags.split(" ")])).toEqual({ status: 0, stdout: writeLog(game.log), stderr: "" });
  });

  it("forces a tarot by its feature's id, on columns 1 and 3", () => {
    const game = createGame({ seed: 1 });
    game.playRound(forced("T_CUPS", 1, 3));
    expect(arcana(["play", "--force", "CUPS"])).toEqual({ status: 0, stdout: writeLog(game.log), stderr: "" });
  });

  it("starts with enough credits, and gzips by the file's name", () => {
    const file = join(scratchFolder(), "new", "a.arcana.jsonl.gz");
    arcana(["play", "--rounds", "1e3", "--out", file]);
    const { header, events } = readLog(gunzipSync(readFileSync(file)));
    expect(header.start.balance).toBe(25_000);
    expect(ofType(events, "RoundEnded")).toHaveLength(1_000);
  });

  it("ends quietly when its pipe closes", () => {
    expect(inShell("arcana play --rounds 1e9 | head -c 10")).toMatchObject({ stdout: '{"format":', stderr: "" });
  });

  it("leaves a file as it was when a round is refused, and names the force's line", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "out"), "precious");
    writeFileSync(join(cwd, "f.json"), '{"draws": [\n{"spin": 4, "name": "death.slashes", "index": 0, "value": 1}]}');
    const { status, stderr } = arcana(["play", "--force", "T_CUPS:0,1", "--force", "f.json", "--out", "out"], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("f.json:2: draws[0].spin: spin 4 never comes")]);
    expect(readFileSync(join(cwd, "out"), "utf8")).toBe("precious");
    expect(readdirSync(cwd).sort()).toEqual(["f.json", "out"]);
  });

  it("leaves no file behind on Ctrl-C", async () => {
    const cwd = scratchFolder();
    const child = spawn(process.execPath, [MAIN, "play", "--rounds", "1e7", "--out", "out"], { cwd });
    await vi.waitUntil(() => readdirSync(cwd).length > 0, 30_000);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect(readdirSync(cwd)).toEqual([]);
  });

  it("writes through a symbolic link", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "real"), "");
    symlinkSync("real", join(cwd, "link"));
    arcana(["play", "--out", "link"], { cwd });
    expect(readLog(readFileSync(join(cwd, "real"))).events[0]).toMatchObject({ seed: 1, round: 1 });
  });
});

it.each([
  ["play --seed 4294967296", "--seed"],
  ["play --rounds 1.5", "--rounds"],
  ["play --preset way", 'Did you mean "ways"?'],
  ["play --force T_CUPS", "as in T_CUPS:0,3"],
  ["play --force T_CUPS:0,5", "must be at most 4, not 5"],
  ['play --config {"lineBet":1}', '--config:1: lineBet: unknown key "lineBet". Did you mean "lineBets"?'],
  ["play --config .", "this folder holds none of symbols.json"],
  ["play --from 9007199254740991 --rounds 2", "would pass the last"],
  ["play --out .", "cannot write .: it is a folder"],
  ["show missing.jsonl", "cannot read missing.jsonl: no such file or folder."],
  ["show - --at 9999", `has no position 9999. It runs from 0 to ${log.events.length}.`],
  ["diff - -", "only one input can come from stdin"],
  ["export - --as tset", 'Did you mean "test"?'],
])("refuses `%s` with one plain message", (line, message) => {
  const { status, stdout, stderr } = arcana(line.split(" "), { input, cwd: scratchFolder() });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^arcana: .*\n$/);
  expect(stderr).toContain(message);
});

describe("config", () => {
  it("writes three files that give the config back, and spares edited ones", () => {
    const cwd = scratchFolder();
    arcana(["config", "--preset", "ways", "--out", "mine"], { cwd });
    expect(JSON.parse(arcana(["config", "--config", "mine"], { cwd }).stdout)).toEqual(presets.ways);
    expect(arcana(["config", "--out", "mine"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--overwrite"),
    });
  });
});

describe("show", () => {
  it("gives the state at a position", () => {
    const { seq } = ofType(log.events, "TarotRemoved")[0]!;
    const { grid, balance } = JSON.parse(arcana(["show", "-", "--at", String(seq), "--json"], { input }).stdout);
    expect(grid[0]).toEqual([null, null, null]);
    expect(grid[3][0].symbolId).toBe("T_CUPS");
    expect(balance).toBe(stateAt(log, seq).balance);
  });

  it("lists every event with grids and notes, and keeps a terminal's codes as text", () => {
    const titled = writeLog({ ...log, header: { ...log.header, title: "\x1b[2Jgone" } });
    const { stdout } = arcana(["show", "-"], { input: titled });
    expect(stdout).toMatch(/^\\u001b\[2Jgone\n/);
    expect(stdout.match(/^ +\d+ {2}[A-Z][a-z]+[A-Z]/gm)).toHaveLength(log.events.length);
    expect(stdout).toMatch(/^ +0 {2}T_CUPS .* T_CUPS /m);
    expect(stdout).toContain('note: a "{brace}"');
  });
});

describe("verify", () => {
  it("passes a log, also from a link", () => {
    const link = `http://127.0.0.1:4717/${formatFragment({ log: packLog(log) })}`;
    expect(arcana(["verify", link])).toMatchObject({ status: 0, stdout: expect.stringContaining("3 rounds") });
  });

  it("says that it checked nothing in a log with no rounds", () => {
    const header = writeLog({ ...log, header: createGame().log.header, events: [] });
    expect(arcana(["verify", "-"], { input: header })).toMatchObject({
      status: 0,
      stdout: "stdin has a header and no rounds, so nothing was checked.\n",
    });
    expect(arcana(["verify", "-"], { input: `${header}{"seq":1` }).stdout).toMatch(/Nothing was checked\.\n$/);
  });

  it("names the first seq that differs", () => {
    const [changed, seq] = withChanged(log, "LineWon", { payout: 1 });
    const { status, stdout } = arcana(["verify", "-"], { input: writeLog(changed) });
    expect([status, stdout]).toEqual([1, expect.stringContaining(`at seq ${seq}.`)]);
  });

  it("counts a cut as a finding, where other commands warn", () => {
    const cut = { input: input.slice(0, -100) };
    expect(arcana(["verify", "-"], cut)).toMatchObject({ status: 1, stdout: expect.stringContaining("cut off") });
    expect(arcana(["show", "-"], cut)).toMatchObject({ status: 0, stderr: expect.stringContaining("cut off") });
  });
});

it("reruns a log to the same bytes, and shows what another config changes", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a"), input);
  expect(arcana(["rerun", "a"], { cwd }).stdout).toBe(input);
  expect(arcana(["diff", "a", "-"], { cwd, input }).status).toBe(0);
  arcana(["rerun", "a", "--config", '{"features":{"death":{"resetReapBar":false}}}', "--out", "b"], { cwd });
  const { status, stdout } = arcana(["diff", "a", "b"], { cwd });
  expect(status).toBe(1);
  expect(stdout).toContain("config.features.death.resetReapBar: true → false");
  expect(stdout).toContain(`A: seq ${ofType(log.events, "GridExpanded")[0]!.seq}  GridExpanded`);
});

it("lists the rounds that only one log has apart from the wins that changed", () => {
  const cwd = scratchFolder();
  arcana(["play", "--out", "a"], { cwd });
  arcana(["play", "--rounds", "3", "--out", "b"], { cwd });
  const { stdout } = arcana(["diff", "a", "b"], { cwd });
  expect(stdout).toContain("Only B has 2 rounds:\n  round 2 of seed 1: won");
  expect(stdout).not.toContain("changed");
});

it("suggests the near flag in one line", () => {
  expect(arcana(["play", "--sed", "3"]).stderr).toBe("arcana: unknown option '--sed'. Did you mean --seed?\n");
});

it("points to the help where no flag is near", () => {
  expect(arcana(["rtp", "--rounds", "3"]).stderr).toBe(
    "arcana: unknown option '--rounds'. --help lists those that there are.\n",
  );
});

it("suggests the feature that a --force is near", () => {
  expect(arcana(["play", "--force", "death"]).stderr).toContain('Did you mean "DEATH"?');
});

describe("the command that reproduces a round", () => {
  const odd = "it's $(touch owned) `x` \\ \n";
  const fewer = presets.lines.symbols.filter(({ id }) => id !== "KEY");
  const { cards, jokers } = presets.wand.wand!;
  const slashes = { draws: [{ spin: 1, name: "death.slashes", index: 0, value: 3 }] };

  it("is short for a preset", () => {
    const [, cups] = ofType(log.events, "RoundStarted");
    expect(playCommandFor(slot, log.header, cups!)).toBe("npx arcana play --seed 67890 --from 2 --force 'T_CUPS:0,3'");
  });

  it.each([
    { symbols: [{ id: "WILD", baseWeight: 6 }] },
    { features: { death: { spins: 4 } }, symbols: [{ id: "KING", payValues: [0, 1, 2] }] },
  ])("names only what differs from the nearest preset: %j", (part) => {
    const header = { ...log.header, config: extendConfig(presets.ways, part) };
    expect(playCommandFor(slot, header, { seed: 3, round: 8, betPerLine: 1 })).toBe(
      `npx arcana play --preset ways --config '${JSON.stringify(part).replaceAll('"', "")}' --seed 3 --from 8`,
    );
  });

  it.each<[string, Config, object, object?]>([
    ["a forced draw", presets.ways, { ...forced("T_DEATH", 0, 1).force, ...slashes }],
    [
      "a symbol named like a command",
      extendConfig(presets.lines, { symbols: [{ id: odd, tier: "TAROT", baseWeight: 1, payValues: [1] }] }),
      forced(odd, 0).force,
    ],
    ["a symbol fewer", extendConfig({ ...presets.lines, symbols: fewer }), {}],
    ["a wand", presets.wand, forced("T_FOOL", 0, 1).force, { deck: [cards[0]!.id], jokers: [jokers[1]!.id] }],
  ])("gives the same log in a shell, with %s", (_, config, force, wand) => {
    const cwd = scratchFolder();
    const game = createGame({ config, seed: 3, round: 8, wand });
    const [started] = ofType(game.playRound({ force, betPerLine: 2 }), "RoundStarted");
    expect(inShell(playCommandFor(slot, game.log.header, started!), cwd).stdout).toBe(writeLog(game.log));
    expect(existsSync(join(cwd, "owned"))).toBe(false);
  });
});
