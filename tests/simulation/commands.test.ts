import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { matchPattern, readLog, verifyLog } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { ofType } from "../../engine/events/turns.ts";
import { arcana, MAIN, scratchFolder } from "../support/cli.ts";

const run = (line: string, ...more: string[]) => arcana([...line.split(" "), ...more]);
const winsIn = (log: string) => ofType(readLog(log).events, "RoundEnded").map(({ win }) => win);

describe("simulate", () => {
  const flags = "--preset ways --seed 5 --from 70 --bet 2 --force T_FOOL:1,2 --rounds 400";

  it("totals the rounds that play writes, on any number of workers, and its commands replay the largest", () => {
    const { status, stdout } = run(`simulate ${flags} --json --workers 1`);
    const summary = JSON.parse(stdout);
    const wins = winsIn(run(`play ${flags}`).stdout);
    expect(status).toBe(0);
    expect(summary).toMatchObject({
      complete: true,
      rounds: 400,
      totalBet: 40_000,
      totalWin: wins.reduce((a, b) => a + b),
      maxWin: { win: Math.max(...wins), round: 70 + wins.indexOf(Math.max(...wins)) },
      features: { FOOL: { triggers: 400 }, DEATH: { triggers: 0 } },
    });
    expect(run(`simulate ${flags} --json --workers 3`).stdout).toBe(stdout);
    const { command, win } = summary.largestWins[3];
    expect(winsIn(run(command.replace("arcana ", "")).stdout)).toEqual([win]);
  });

  it("prints totals past 2⁵³ digit for digit", () => {
    expect(run("simulate --rounds 10001 --bet 100000000003 --json").stdout).toContain(
      `"totalBet": ${10_001n * 25n * 100_000_000_003n},`,
    );
  });

  it("writes a report in which a user's names stay text", () => {
    const report = join(scratchFolder(), "report.html");
    const config = {
      name: "<script>alert(1)</script>",
      symbols: [{ id: "<img src=x>", tier: "LOW", baseWeight: 40, payValues: [9] }],
    };
    const { stdout } = run("simulate --rounds 3000 --config", JSON.stringify(config), "--report", report);
    const html = readFileSync(report, "utf8");
    expect(html).not.toMatch(/<script|<img|https?:/);
    expect(html).toContain("&#60;img src=x&#62;");
    expect(html).toContain("<polyline");
    expect(html).toContain(/Return +([\d.]+%)/.exec(stdout)![1]);
  });

  it.each([
    ["Ctrl-C", 1],
    ["a Ctrl-C that npx passes on as well", 2],
  ])("prints what it has at %s", async (_, signals) => {
    const child = spawn(process.execPath, [MAIN, ..."simulate --rounds 1e12 --json --workers 1".split(" ")]);
    const stdout = text(child.stdout);
    // The first word on stderr is its progress, so by then it is playing.
    await once(child.stderr, "data");
    const exit = once(child, "exit");
    for (let sent = 0; sent < signals; sent++) {
      child.kill("SIGINT");
      await setTimeout(5);
    }
    const [status] = await exit;
    const summary = JSON.parse(await stdout);
    expect(status).toBe(130);
    expect(summary).toMatchObject({ complete: false, totalBet: 25 * summary.rounds });
    expect(summary.rounds).toBeGreaterThan(0);
  });
});

describe("rtp", () => {
  it("says when time runs out, and prints what it has", () => {
    const { status, stdout, stderr } = run("rtp --preset ways --seconds 0.5 --json");
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ settled: false, rtp: expect.any(Number), error95: expect.any(Number) });
    expect(stderr).toContain("time ran out");
  });

  it("tabulates over a setting", () => {
    const { stdout } = run("rtp --seconds 0.2 --vary lineBets=25,50");
    expect(stdout).toMatch(/^ +25 .* 66\.23% .*\n +50 .* 33\.1[12]% /m);
    const json = JSON.parse(run("rtp --seconds 0.2 --vary lineBets=25,50 --json").stdout);
    expect(json).toMatchObject({ path: "lineBets", values: [{ value: 25 }, { value: 50 }] });
  });

  it("tabulates over two settings", () => {
    const line = "rtp --seconds 0.2 --vary tarots.chancePercent=0,15 --vary lineBets=25,50";
    const [, head, ...rows] = run(line)
      .stdout.trim()
      .split("\n")
      .map((row) => row.trim().split(/ {2,}/));
    const pairs = [[0, 25], [0, 50], [15, 25], [15, 50]]; // prettier-ignore
    expect(head.slice(0, 3)).toEqual(["tarots.chancePercent", "lineBets", "Return"]);
    expect(rows.map((cells) => cells.slice(0, 2).map(Number))).toEqual(pairs);
    const json = JSON.parse(run(`${line} --json`).stdout);
    expect(json).toMatchObject({ paths: head.slice(0, 2), rows: pairs.map((values) => ({ values })) });
    expect(json.rows[1].rtp).toBeCloseTo(json.rows[0].rtp / 2, 12);
  });
});

describe("find", () => {
  it("writes the first matches as a log that verifies, the same on any number of workers", () => {
    const pattern = "FeatureTriggered(feature=DEATH) -> WaysWon(count=7)";
    const { status, stdout } = run("find --limit 3 --workers 1", pattern);
    const log = readLog(stdout);
    expect(status).toBe(0);
    expect(verifyLog(log).ok).toBe(true);
    expect(matchPattern(log, `${pattern} -> RoundEnded`)).toHaveLength(3);
    expect(run("find --limit 3 --workers 3", pattern).stdout).toBe(stdout);
  });

  it("ends with 1 and writes nothing when its rounds run out", () => {
    const out = join(scratchFolder(), "none.arcana.jsonl");
    const { status, stderr } = run("find GridExpanded(cols=9) --rounds 2000 --out", out);
    expect([status, existsSync(out)]).toEqual([1, false]);
    expect(stderr).toContain("nothing matches in 2,000 rounds of seed 1, from round 1. Search on with --from 2001");
  });

  it("writes what it found when that is fewer than asked for", () => {
    const { status, stdout, stderr } = run("find RoundStarted(round<3) --limit 5 --rounds 50");
    expect([status, winsIn(stdout).length]).toEqual([0, 2]);
    expect(stderr).toContain("found only 2 of 5");
  });
});

it.each([
  ["simulate", "required option '--rounds <n>'"],
  ["rtp mine", "A config goes after --config"],
  ["simulate --round 5", "unknown option '--round'. Did you mean --rounds?"],
  ["simulate --rounds 5 --workers 0", "from 1 to 256"],
  ["simulate --rounds 5 --from 9007199254740990", "would pass the last"],
  ["simulate --rounds 5 --force T_CPUS:0,1", '--force T_CPUS:0,1: unknown tarot "T_CPUS"'],
  ["find GridExpandd", 'Did you mean "GridExpanded"?'],
  ["rtp --vary linebets=1", '--vary: unknown setting "linebets"'],
  ["rtp --seconds 0", "more than 0"],
])("`%s` is refused with one plain message", (line, message) => {
  const { status, stdout, stderr } = run(line);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});
