// The schemas that the build writes to dist/schemas.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Validator } from "@cfworker/json-schema";
import { extendConfig, presets } from "arcana-engine";
import { expect, it } from "vitest";
import { parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { cueSheets, splitConfig } from "../support/tarot.ts";

/** Checks a value against a built schema, found as the package's users find it. */
function schema(name: string) {
  const validator = new Validator(createRequire(import.meta.url)(`arcana-engine/schemas/${name}.json`), "7");
  return (value: unknown) => validator.validate(JSON.parse(JSON.stringify(value))).valid;
}

it("describes every kind of line in the fixtures, and refuses a wrong one", () => {
  const isLine = schema("log");
  const folder = new URL("../../fixtures/", import.meta.url);
  const lines = readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .flatMap((name) => readFileSync(new URL(name, folder), "utf8").trim().split("\n"))
    .map((line) => JSON.parse(line));
  const kinds = [...new Map(lines.map((line) => [line.type ?? line.config.name, line])).values()];
  expect(kinds.length).toBeGreaterThan(30);
  expect(kinds.filter((line) => !isLine(line))).toEqual([]);
  expect(kinds.filter((line) => isLine({ ...line, extra: 1 }))).toEqual([]);
  expect(isLine({ seq: 2, type: "TarotRemoved", cause: 1 })).toBe(false);
});

it("describes whole configs and their parts", () => {
  const isConfig = schema("config");
  const part = { $schema: "x", symbols: [{ id: "KING", baseWeight: 4 }], features: { death: { spins: 3 } } };
  const valid = [part, ...Object.values(presets), ...Object.values(splitConfig(presets.wand))];
  expect(valid.filter((config) => !isConfig(config))).toEqual([]);
  expect(extendConfig(presets.lines, part).features.death.spins).toBe(3);
  const invalid = [
    { lineBet: 1 },
    { symbols: [{}] },
    { features: { death: { spins: 101 } } },
    { wand: { cards: [1] } },
  ];
  expect(invalid.filter(isConfig)).toEqual([]);
});

it("describes cue sheets, with or without their defaults", () => {
  const isSheet = schema("cues");
  const short = { $schema: "x", cues: [{ name: "win", pattern: "LineWon" }] };
  expect([short, ...Object.values(cueSheets)].filter((sheet) => !isSheet(sheet))).toEqual([]);
  expect(parseCueSheet(short).cues).toHaveLength(1);
  expect([{}, { cues: [{ name: "win" }] }, { cues: [{ ...short.cues[0], easing: "?" }] }].filter(isSheet)).toEqual([]);
});
