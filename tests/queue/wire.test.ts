import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { presets } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { withoutPasswords } from "../../engine/cli/io/terminal.ts";
import { ENGINE } from "../../engine/log/format.ts";
import { parsePattern } from "../../engine/pattern/parse.ts";
import { bundle, essenceOf } from "../../engine/project/bundle.ts";
import { parseAddress } from "../../engine/queue/address.ts";
import { plain, readAnswer, readResult } from "../../engine/queue/answer.ts";
import { lackOf, needsOf } from "../../engine/queue/needs.ts";
import { parcelOf, readParcel } from "../../engine/queue/parcel.ts";
import { Roster } from "../../engine/queue/roster.ts";
import { vocabularyFor } from "../../engine/rules/ruleset.ts";
import { sampleRounds } from "../../engine/simulation/sample.ts";
import { tallyRounds } from "../../engine/simulation/tally.ts";
import { playOf } from "../simulation/support.ts";
import { scratchFolder } from "../support/cli.ts";
import { slot } from "../support/tarot.ts";

const code = { build: "b" };
const needs = needsOf(code, slot);
const span = { from: 11, count: 3_000 };

describe("a queue's URL", () => {
  it("is shown without its user and password", () => {
    expect(parseAddress("rediss://me:p%2Fw@[::1]:7000/2")).toEqual({
      shown: "rediss://[::1]:7000/2",
      ...{ host: "::1", port: 7000, db: 2, username: "me", password: "p/w", isSecure: true },
    });
    expect(parseAddress("redis://farm").shown).toBe("redis://farm:6379");
  });

  it.each(["redis://me:12/secret@h", "redis://me:1#secret@h", "redis://:secret%@h", "http://:secret@h", "secret@h:1"])(
    "is refused without being quoted: %s",
    (url) => expect(() => parseAddress(url)).toThrow(/^it must be a URL(?!.*secret)/),
  );

  it("loses its password where a message quotes it", () => {
    expect(withoutPasswords("unknown option '--queu=redis://:a@b/c@farm'")).toBe(
      "unknown option '--queu=redis://***@farm'",
    );
  });
});

describe("a job", () => {
  const play = playOf(presets.lines, { rulesUrl: "data:code", gameFile: "/home/game.ts", betPerLine: 2 });
  const pattern = parsePattern("RoundEnded(win>5)", vocabularyFor(slot, presets.lines));
  const search = { kind: "search", play, span, pattern, limit: 2, invariantUrl: "data:code" };
  const parcel = plain(parcelOf(search, needs));

  it("travels without code or paths, and arrives whole", () => {
    expect(JSON.stringify(parcel)).not.toMatch(/data:|home/);
    const arrived = { ...search, play: playOf(presets.lines, { betPerLine: 2 }), invariantUrl: undefined };
    expect(readParcel(parcel, code)).toEqual(arrived);
  });

  it.each([
    [{ invariantUrl: "data:code" }, "invariantUrl: unknown key"],
    [{ kind: "books" }, "kind: "],
    [{ span: { from: 2 ** 53 - 1, count: 2 } }, "would pass the last"],
    [{ pattern: "Nothing" }, "pattern, position 1"],
    [{ play: { ...parcel.play, config: { ...presets.lines, lineBets: -1 } } }, "config.lineBets"],
    [{ play: { ...parcel.play, force: { grids: 1 } } }, "force.grids"],
    [{ needs: { ...needs, game: "other" } }, 'does not have "other"'],
  ])("is checked as it arrives: %#", (change, fault) => {
    expect(() => readParcel({ ...parcel, ...change }, code)).toThrow(fault);
  });
});

describe("an answer", () => {
  const play = playOf(presets.lines, { betPerLine: 1e9 });
  const job = { kind: "tally", play, span };
  const tally = tallyRounds(play, span);

  it("keeps every digit", () => {
    expect(tally.squares).toBeGreaterThan(2n ** 64n);
    expect(readAnswer(plain({ result: tally, milliseconds: 1 }), job)).toEqual({ result: tally, milliseconds: 1 });
    const sampling = { stratum: undefined, sought: [{ kind: "feature", id: undefined }] };
    const sample = sampleRounds(play, span, sampling);
    expect(readResult(plain(sample), { kind: "sample", play, span, sampling })).toEqual(sample);
  });

  it("must be of the rounds that were asked for", () => {
    for (const other of [
      { from: 11, count: 2_999 },
      { from: 3_011, count: 3_000 },
    ]) {
      expect(() => readResult(plain(tally), { ...job, span: other })).toThrow("not of the rounds");
    }
    for (const rounds of [[10], [3_011], [20, 20], [21, 20]]) {
      expect(() => readResult({ rounds }, { ...job, kind: "search" })).toThrow("not of the rounds");
    }
    expect(() => readResult({ ...plain(tally), squares: "1.5" }, job)).toThrow("squares: must be a whole number");
  });
});

it("a worker says which code it lacks", () => {
  const own = { ...code, project: { game: { id: "mine" }, fingerprint: "r" }, invariant: { fingerprint: "i" } };
  const wanted = needsOf(own, own.project.game);
  expect([lackOf(own, wanted), lackOf(own, needs)]).toEqual([undefined, undefined]);
  expect(lackOf(own, { ...wanted, engine: "9.0.0" })).toBe(`it has Arcana ${ENGINE}, and the leader 9.0.0.`);
  expect(lackOf(own, { ...wanted, build: "c" })).toContain("its build of Arcana");
  expect(lackOf(own, { ...wanted, rules: "s" })).toContain('its rules of "mine" differ');
  expect(lackOf(own, { ...wanted, invariant: "j" })).toContain("its invariant differs");
  expect(lackOf({ ...own, invariant: undefined }, wanted)).toContain("Start it with --invariant");
});

it("a leader says once that it waits for a worker, also when the last falls silent, and then that it goes on", () => {
  const said = [];
  const roster = new Roster((message) => said.push(message.split(/[.,]/)[0]));
  const seconds = (count, beatAt) => {
    for (let at = 0; at < count; at++)
      roster.update(new Map(beatAt ? [["w", { threads: 4, beat: beatAt(at) }]] : []), 1_000);
    return roster.threads;
  };
  expect([seconds(30), seconds(30, (at) => at), seconds(30, () => 29)]).toEqual([0, 4, 0]);
  expect(said).toEqual(["waiting for a worker", "going on", "waiting for a worker"]);
});

it("a project's fingerprint is of its code, and not of its folder, its comments or its line ends", async () => {
  async function essenceIn(name: string, { prize = 5, comment = "", end = "\n" } = {}) {
    const folder = join(scratchFolder(), name);
    const files = {
      "arcana.game.ts": `import game from "./index.ts";${end}${comment}export default game;`,
      "index.ts": 'import pays from "./pays.csv"; import prize from "./lib/prize.cjs"; export default { pays, prize };',
      "lib/prize.cjs": `module.exports = ${prize};`,
      "pays.csv": `a,1${end}b,2${end}`,
    };
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), text);
    }
    return essenceOf(await bundle(join(folder, "arcana.game.ts"), "node"));
  }
  const essence = await essenceIn("game");
  expect(await essenceIn("deep/jeu à moi", { comment: "/** Mine. */\r\n", end: "\r\n" })).toBe(essence);
  expect(await essenceIn("game", { prize: 6 })).not.toBe(essence);
});
