// What users stored with a release opens whole in every later one. The browser's part is in tests/browser/promises.spec.ts.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { extendConfig, matchPattern, presets, readLog, stateAt, writeLog } from "arcana-engine";
import { createWand } from "arcana-engine/wand";
import { arcana } from "../support/cli.ts";

const path = (name) => `fixtures/v1/${name}`;
const text = (name) => readFileSync(path(name), "utf8");

describe("version 1", () => {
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
