import { createGame, extendConfig, presets } from "arcana-engine";
import fc from "fast-check";
import { expect, it } from "vitest";
import { layDocuments } from "../../engine/config/parse.ts";
import { readDocument } from "../../engine/input/document.ts";
import { configs } from "../support/arbitraries.ts";
import { slot, splitConfig } from "../support/tarot.ts";

const { lines, ways } = presets;
const lay = (files: Record<string, string>, base = lines) =>
  layDocuments(
    slot.shape,
    base,
    Object.entries(files).map(([name, text]) => readDocument(text, name)),
  );

it("merges symbols by id, appends new ones, and replaces other lists", () => {
  const moon = { id: "MOON", tier: "PREMIUM", baseWeight: 1, payValues: [0, 0, 9] } as const;
  const config = extendConfig(lines, {
    symbols: [moon, { id: "COIN", payValues: [1] }],
    tarots: { countWeights: [1] },
  });
  expect(config.symbols.map(({ id }) => id)).toEqual([...lines.symbols.map(({ id }) => id), "MOON"]);
  expect(config.symbols[1]).toEqual({ ...lines.symbols[1], payValues: [1] });
  expect(config.tarots).toEqual({ ...lines.tarots, countWeights: [1] });
  expect(config.pools!.PREMIUM).toEqual(["SKULLCROSS", "DICE", "KING", "ANGEL", "MOON"]);
});

it("lets a later part win, and changes neither part nor preset", () => {
  const part = { paylines: [[0, 0, 0, 0, 0]], lineBets: 2 };
  expect(extendConfig(lines, part, { lineBets: 3 })).toEqual({ ...lines, ...part, lineBets: 3 });
  expect(Object.isFrozen(part.paylines[0])).toBe(false);
  expect(lines.lineBets).toBe(25);
});

it("derives isTarot and the pools from a changed tier", () => {
  const config = extendConfig(lines, { symbols: [{ id: "FLEUR", tier: "TAROT" }] });
  expect(config.symbols[6]!.isTarot).toBe(true);
  expect(config.pools!.LOW).not.toContain("FLEUR");
});

it("loads a symbols.json that spells out a few symbols and every pool", () => {
  const symbols = lines.symbols.filter(({ id }) => ["WILD", "COIN", "T_FOOL"].includes(id));
  expect(lay({ "symbols.json": JSON.stringify({ symbols, pools: lines.pools }) })).toEqual(lines);
});

it("gets a preset back from its three files, laid over the other", () => {
  const files = Object.entries(splitConfig(ways)).map(([name, part]) => [name, JSON.stringify(part)]);
  expect(lay(Object.fromEntries(files))).toEqual(ways);
});

it("takes any valid config whole, with no preset under it", () => {
  fc.assert(
    fc.property(configs, (config) => {
      expect(createGame({ config }).log.header.config).toEqual(config);
    }),
  );
});

it("names the file and line that brought a fault", () => {
  const good = '{"symbols": [{"id": "KING", "baseWeight": 4}]}';
  const bad = '{\n"symbols": [\n{"id": "KEY"},\n{"id": "KING",\n"payValues": [-1]}]}';
  expect(() => lay({ "a.json": bad, "b.json": good })).toThrow(
    "a.json:5: symbols[1].payValues[0]: must be at least 0, not -1.",
  );
});
