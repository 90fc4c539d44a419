import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createGame, readLog, writeLog } from "arcana-engine";
import { describe, expect, it, vi } from "vitest";
import { writeOutput } from "../../engine/cli/io/output.ts";
import { MAIN, scratchFolder } from "../support/cli.ts";

vi.mock("node:fs/promises", { spy: true });

const game = createGame();
game.playRound();
const LOG = writeLog(game.log);

const FILES = {
  "a.jsonl": LOG,
  "mine.json": '{"lineBets": 20}',
  "force.json": '{"draws": []}',
  "wand.json": '{"deck": []}',
  "cues.json": '{"cues": []}',
  "set/tarots.json": '{"tarots": {"chancePercent": 20}}',
  "all.txt": "earlier\n",
};

/** A folder of the files above, in which `soft` and `hard` are links to mine.json. */
function project() {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "set"));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  symlinkSync("mine.json", join(cwd, "soft"));
  linkSync(join(cwd, "mine.json"), join(cwd, "hard"));
  const env = { ...process.env, NODE: process.execPath, MAIN };
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return {
    cwd,
    read,
    run: (line) =>
      spawnSync("sh", ["-c", `arcana() { "$NODE" "$MAIN" "$@"; }; ${line}`], { cwd, env, encoding: "utf8" }),
    files: () => Object.fromEntries(Object.keys(FILES).map((name) => [name, read(name)])),
  };
}

describe("an input", () => {
  it.each([
    "rerun a.jsonl --config mine.json --out mine.json",
    "rerun a.jsonl --config mine.json --out soft",
    "rerun a.jsonl --config soft --out hard",
    "rerun a.jsonl >> a.jsonl",
    "play --config set --out set/../set/tarots.json",
    "play --config - --out mine.json < mine.json",
    "play --force force.json --out force.json",
    "play --preset wand --wand wand.json --out wand.json",
    "export a.jsonl --as cues-csv --out ./a.jsonl",
    "export a.jsonl --as log --cues cues.json --out cues.json",
    // These two would run for hours, were they not refused first.
    "simulate --rounds 1e11 --config mine.json --report mine.json",
    "find 'RoundEnded(win=1)' --rounds 1e11 --config mine.json --out mine.json",
  ])("is spared by `%s`", (line) => {
    const { run, files } = project();
    const { status, stderr } = run(`arcana ${line}`);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^arcana: cannot write .* an input of this command.*\n$/),
    ]);
    expect(files()).toEqual(FILES);
  });

  it("is replaced where that is the command's purpose", () => {
    const { run, read } = project();
    expect(run("arcana rerun a.jsonl --config mine.json --out a.jsonl").status).toBe(0);
    expect(readLog(read("a.jsonl")).header.config.lineBets).toBe(20);
    expect(run("arcana export a.jsonl --as log --cues turbo --out a.jsonl").status).toBe(0);
    expect(readLog(read("a.jsonl")).header.cues.name).toBe("turbo");
    expect(run("arcana config --config set --out set --overwrite").status).toBe(0);
    expect(JSON.parse(read("set/tarots.json")).tarots).toMatchObject({ chancePercent: 20, countWeights: [70, 25, 5] });
    expect(run("arcana config --config set --out set").status).toBe(0);
  });
});

it.each([
  ["all.txt", "play --out all.txt"],
  ["a.jsonl", "rerun a.jsonl --config mine.json --out a.jsonl"],
  ["set/tarots.json", "config --out set --overwrite"],
])("leaves a read-only %s as it is, and writes nothing else", (name, line) => {
  const { cwd, run, files } = project();
  chmodSync(join(cwd, name), 0o444);
  expect(run(`arcana ${line}`)).toMatchObject({
    status: 2,
    stderr: `arcana: cannot write ${name}: it is read-only.\n`,
  });
  expect(files()).toEqual(FILES);
  expect(readdirSync(join(cwd, "set"))).toEqual(["tarots.json"]);
});

describe("with stdout and stderr closed", () => {
  async function runUnheard(cwd, line) {
    const child = spawn(process.execPath, [MAIN, ...line.split(" ")], { cwd });
    child.stdout.destroy();
    child.stderr.destroy();
    return (await once(child, "exit"))[0];
  }

  it("rerun warns in vain, and writes its log", async () => {
    const { cwd, run, read } = project();
    run("arcana play --rounds 2000 --out long.jsonl");
    const line = 'rerun long.jsonl --config {"lineBets":5000} --out';
    expect(run(`arcana ${line.replace(/\{.*\}/, "'$&'")} heard.jsonl`).stderr).toContain("more such changes");
    expect(await runUnheard(cwd, `${line} unheard.jsonl`)).toBe(0);
    expect(read("unheard.jsonl")).toBe(read("heard.jsonl"));
  });

  it("simulate writes its report", async () => {
    const { cwd, read } = project();
    expect(await runUnheard(cwd, "simulate --rounds 100 --workers 1 --report r.html")).toBe(0);
    expect(read("r.html")).toContain("Hit rate");
  });
});

it.runIf(process.platform === "linux")("writes its report where stdout is full, and says so", () => {
  const { run, read } = project();
  const { status, stderr } = run("arcana simulate --rounds 100 --workers 1 --report r.html > /dev/full");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^arcana: cannot write to stdout: .*\n$/)]);
  expect(read("r.html")).toContain("Hit rate");
});

it.each(["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>"])("adds to a file with --out %s", (redirection) => {
  const { run, read } = project();
  expect(run(`arcana play --out ${redirection} all.txt`).status).toBe(0);
  expect(read("all.txt")).toBe(`earlier\n${LOG}`);
});

it("leaves no gzipped file when its content fails", async () => {
  const cwd = scratchFolder();
  function* failing() {
    yield "x".repeat(100_000);
    throw new Error("refused");
  }
  await expect(writeOutput(join(cwd, "a.gz"), failing())).rejects.toThrow("refused");
  expect(readdirSync(cwd)).toEqual([]);
});

it("makes only a folder that is missing, since Windows refuses to make a drive's root", async () => {
  const cwd = scratchFolder();
  await writeOutput(join(cwd, "a"), "text");
  await writeOutput(join(cwd, "new/a.gz"), "text");
  expect(mkdir.mock.calls.map(([folder]) => folder)).toEqual([join(cwd, "new")]);
  expect(gunzipSync(readFileSync(join(cwd, "new/a.gz"))).toString()).toBe("text");
});
