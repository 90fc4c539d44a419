// What users stored with a release opens whole in every later one. The browser's part is in tests/browser/promises.spec.ts.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { extendConfig, matchPattern, presets, readLog, stateAt, verifyLog, writeLog } from "arcana-engine";
import { createWand } from "arcana-engine/wand";
import { arcana } from "../support/cli.ts";

describe("version 1", () => {
  const path = (name) => `fixtures/v1/${name}`;
  const text = (name) => readFileSync(path(name), "utf8");

  it.each(["lines", "ways", "wand"])("reads a %s log, plays it to its balance, and writes the same bytes", (preset) => {
    const stored = text(`${preset}.arcana.jsonl`);
    const log = readLog(stored);
    const sum = (type, field) => matchPattern(log, type).reduce((total, event) => total + event[field], 0);
    const balance = 10_000 + sum("CreditsAdded", "amount") - sum("RoundStarted", "bet") + sum("SpinSettled", "win");
    expect(stateAt(log).balance).toBe(balance);
    expect(writeLog(log)).toBe(stored);
  });

  it.each(["lines", "ways", "wand"])("still plays the commands of a %s log to the same events", (preset) => {
    expect(arcana(["verify", path(`${preset}.arcana.jsonl`)])).toMatchObject({ status: 0 });
  });

  it("reads a link, as the first round of its log", () => {
    const { header, events } = readLog(arcana(["export", text("link.txt").trim(), "--as", "log"]).stdout);
    const whole = readLog(text("lines.arcana.jsonl"));
    expect(header).toEqual(whole.header);
    expect(events).toEqual(whole.events.slice(0, matchPattern(whole, "RoundEnded")[0].seq));
  });

  it("lays a config over a preset", () => {
    const config = JSON.parse(arcana(["config", "--config", path("config.json")]).stdout);
    expect(config).toEqual(extendConfig(presets.lines, JSON.parse(text("config.json"))));
    expect(config).toMatchObject({ tarots: { chancePercent: 17.5 }, features: { death: { resetReapBar: false } } });
    expect(config.pools.PREMIUM).toContain("MOON");
  });

  it("times a log with a cue sheet", () => {
    const args = ["export", path("ways.arcana.jsonl"), "--as", "cues-json", "--cues", path("cues.json")];
    const reel = JSON.parse(arcana(args).stdout).clips.find(({ cue }) => cue === "reel");
    // RoundStarted and SpinStarted have no cue in this sheet, and take 150 ms each.
    expect(reel).toMatchObject({ startMs: 300, endMs: 500 });
  });

  it("loads a journal", () => {
    const { journal } = createWand();
    journal.load(text("journal.json"));
    expect(journal.getRecent().map(({ displayName }) => displayName)).toEqual(["Simple Cast", "Fire x3"]);
  });
});

describe("version 2", () => {
  const path = (name) => `fixtures/v2/${name}`;
  const text = (name) => String(name.endsWith(".gz") ? gunzipSync(readFileSync(path(name))) : readFileSync(path(name)));
  const BUILT_IN = [
    "classic.arcana.jsonl",
    "cascade.arcana.jsonl.gz",
    "clusters.arcana.jsonl",
    "published.arcana.jsonl",
  ];
  const OTHERS = ["chariot", "hold-and-win", "reels", "books"].map((name) => `${name}.arcana.jsonl`);

  it.each([...BUILT_IN, ...OTHERS])("reads %s, plays it to its balance, and writes the same bytes", (name) => {
    const log = readLog(readFileSync(path(name)));
    const sum = (type, field) => matchPattern(log, type).reduce((total, event) => total + event[field], 0);
    const paid = sum("CreditsAdded", "amount") - sum("RoundStarted", "bet") + sum("RoundEnded", "win");
    expect(stateAt(log).balance).toBe(log.header.start.balance + paid);
    expect(writeLog(log)).toBe(text(name));
  });

  it.each(BUILT_IN)("still plays the commands of %s to the same events", (name) => {
    expect(verifyLog(readLog(text(name)))).toMatchObject({ ok: true });
  });

  it("reads a link, as its log", () => {
    expect(arcana(["export", text("link.txt").trim(), "--as", "log"]).stdout).toBe(text("classic.arcana.jsonl"));
  });

  it("reads a reel config from its spreadsheets", () => {
    const { stdout } = arcana(["config", "--game", "reels", "--preset", "none", "--config", path("reels")]);
    expect(JSON.parse(stdout)).toEqual(readLog(text("cascade.arcana.jsonl.gz")).header.config);
  });

  it("times a log with a cue sheet, and keeps its sounds and keyframes", () => {
    const args = ["export", path("clusters.arcana.jsonl"), "--as", "cues-json", "--cues", path("cues.json")];
    const { clips } = JSON.parse(arcana(args).stdout);
    const [reel, whoosh] = ["reel", "whoosh"].map((name) => clips.find(({ cue }) => cue === name));
    // RoundStarted and SpinStarted take 100 ms each, and a reel 300. The whoosh comes 130 ms before the fifth.
    expect(reel).toMatchObject({ startMs: 200, endMs: 500, sound: "click.wav", easing: [0.34, 1.56, 0.64, 1] });
    expect(whoosh).toMatchObject({ startMs: 200 + 4 * 300 - 130, sound: "second" });
    expect(readLog(text("classic.arcana.jsonl")).header.cues).toMatchObject(JSON.parse(text("cues.json")));
  });
});
