// Whatever the reader accepts of a log that describes itself, the studio can draw without its code.
import { readLog, writeLog } from "arcana-engine";
import { field } from "arcana-engine/define";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { STOCK_EFFECTS } from "../../engine/declare/cue.ts";
import { FIELD_KINDS } from "../../engine/declare/field.ts";
import { chariotLog, everythingLog, jackpotLog } from "../viewport/samples.ts";
import { draw, edited, eventIn, numRuns, odd, orRefused, textOf } from "./fuzzing.ts";

const LOGS = { everything: everythingLog(), "hold-and-win": jackpotLog(), chariot: chariotLog() };

/** Every part of a value, with the way down to it as `edited` takes it. */
function partsOf(value, picks = [], key = "") {
  const entries = typeof value === "object" && value ? Object.entries(value).filter(([key]) => key !== "seq") : [];
  const inner = entries.flatMap(([name, part], at) =>
    partsOf(part, [...picks, at], Array.isArray(value) ? `${key}[]` : name),
  );
  return [{ picks, key, value }, ...inner];
}

const extreme = fc.constantFrom(0, 1e308, -1e308, 5e-324, "", "tarot", "constructor", [], ...FIELD_KINDS);

/** Chance seldom makes anything that the reader takes, so most parts get what stands under the same key elsewhere. */
function editOf(whole) {
  const parts = partsOf(whole).slice(1);
  return fc.constantFrom(...parts).chain(({ picks, key }) => {
    const alike = fc.constantFrom(...parts.filter((part) => part.key === key).map(({ value }) => value));
    return fc.tuple(fc.constant(picks), fc.oneof({ weight: 2, arbitrary: alike }, odd, extreme));
  });
}

/** Each case is a header, the events and those to look at. */
function survives(cases, runs = numRuns) {
  let accepted = 0;
  fc.assert(
    fc.property(cases, ([header, events, near]) => {
      const log = orRefused(() => readLog(textOf([header, ...events])));
      if (!log) return;
      accepted++;
      const faults = draw(log, near);
      // The tarot slot's view may be misled about its own events. It then says so, and the stock look stands in.
      if (log.header.manifest.madeFrom === undefined) expect(faults).toEqual([]);
      expect(readLog(writeLog(log)).events).toEqual(log.events);
    }),
    { numRuns: runs },
  );
  expect(accepted).toBeGreaterThan(0);
}

describe.each(Object.entries(LOGS))("the log of %s", (_, sample) => {
  const [header, ...events] = writeLog(sample)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const declared = header.manifest.events;
  const firstOf = (type) => events.find((event) => event.type === type)?.seq;
  const inUse = [...declared.keys()].filter((at) => firstOf(declared[at].type));
  const withDeclared = (at, one) => ({ ...header, manifest: { ...header.manifest, events: declared.with(at, one) } });

  it("is drawn or refused with any part of its header changed", () => {
    const near = inUse.map((at) => firstOf(declared[at].type));
    survives(
      fc.tuple(editOf(header), fc.constantFrom(...near)).map(([edit, seq]) => [edited(header, ...edit), events, [seq]]),
    );
  });

  it("is drawn with any effect on any of its events", () => {
    const cued = ([at, effect]) => [
      withDeclared(at, { ...declared[at], cues: [{ effect }] }),
      events,
      [firstOf(declared[at].type)],
    ];
    survives(fc.tuple(fc.constantFrom(...inUse), fc.constantFrom(...STOCK_EFFECTS)).map(cued));
  });

  it("is drawn or refused with an event changed", () => {
    const changed = (at) =>
      editOf(events[at]).map((edit) => [header, events.with(at, edited(events[at], ...edit)), [at + 1]]);
    survives(eventIn({ events }).chain(changed));
  });
});

it("draws or refuses any operations, in any order, on any values", () => {
  const [col, row] = [fc.nat(4), fc.nat(2)];
  const cell = fc.record({ col, row }, { noNullPrototype: true });
  const small = fc.integer({ min: 1, max: 6 });
  const symbol = fc.constantFrom("H1", "WILD", "BLANK");
  const two = (of) => fc.array(of, { minLength: 2, maxLength: 2 });
  const FIELDS = {
    cell: [field.cell(), cell],
    pair: [field.cells(), two(cell)],
    some: [field.optional(field.cells()), fc.option(fc.array(cell, { maxLength: 3 }), { nil: undefined })],
    col: [field.col(), col],
    row: [field.row(), row],
    toCol: [field.col(), col],
    toRow: [field.row(), row],
    small: [field.whole(), small],
    any: [field.number(), fc.oneof(small, fc.constantFrom(0, -3, 0.5, 5e-324, 2 ** 53 - 1, 1e308, -1e308))],
    maybe: [field.nullable(field.whole()), fc.option(small, { freq: 2 })],
    symbol: [field.nullable(field.symbol()), fc.option(symbol)],
    text: [field.text(), fc.constantFrom("", " ", "H1", "__proto__", "w".repeat(150))],
  };
  const partsOfFields = (at) => Object.fromEntries(Object.entries(FIELDS).map(([name, parts]) => [name, parts[at]]));

  const pick = fc.constantFrom;
  const at = pick("cell", "pair", "some", { col: "col" }, { col: "col", row: "row", toCol: "toCol", toRow: "toRow" });
  const [number, maybe] = [pick("small", "any"), pick("small", "any", "maybe", undefined)];
  const value = pick("any", "maybe", "symbol", "text", true);
  const kept = (name) => pick({ name, lasts: "spin", label: name }, { name: `${name}2`, lasts: "mode" });
  const mark = fc.oneof(kept("ring"), fc.constant({ name: "lid", lasts: "round", look: "cover" }));
  const operation = fc.oneof(
    fc.record({ op: pick("place", "land"), at, symbol: pick("symbol"), tall: fc.boolean() }),
    fc.record({ op: pick("clear", "hold", "release"), at }),
    at.map((to) => ({ op: "move", at: to, to })),
    fc.record({ op: pick("move"), at: pick("cell"), to: pick({ col: "col", row: "row" }) }),
    fc.record({ op: pick("attach"), at, name: pick("prize"), value }),
    fc.record({ op: pick("resize"), cols: pick("small", 5, 12), rows: pick("small", 3, 12) }),
    fc.record({ op: pick("mark"), of: mark, at, value }),
    fc.record({ op: pick("unmark"), of: mark, at }),
    fc.record({ op: pick("meter"), of: kept("tank"), value: number, goal: maybe }),
    fc.record({ op: pick("value"), of: kept("note"), value }),
    fc.record({ op: pick("spinsLeft"), value: number }),
    fc.record({ op: pick("win"), payout: number, at, symbol: pick("symbol"), count: maybe, line: maybe, ways: maybe }),
  );

  // Two such events take the place of all that follows the first of the sample's own.
  const { header, events } = everythingLog([3, 3, 3, 3, 3]);
  const start = events.slice(0, events.findIndex(({ type }) => type === "Dressed") + 1);
  const end = events.slice(-2).map((event, index) => ({ ...event, seq: start.length + 3 + index, cause: 1 }));
  const does = fc.array(operation, { minLength: 1, maxLength: 3 });
  const cues = fc.array(fc.record({ effect: pick(...STOCK_EFFECTS) }), { maxLength: 3 });
  const cases = fc.tuple(does, cues, two(fc.record(partsOfFields(1)))).map(([does, cues, values]) => {
    const declared = [...header.manifest.events, { type: "Any", fields: partsOfFields(0), does, cues }];
    const added = values.map((fields, index) => ({ seq: start.length + 1 + index, type: "Any", cause: 1, ...fields }));
    return [
      { ...header, manifest: { ...header.manifest, events: declared } },
      [...start, ...added, ...end],
      [start.length + 3],
    ];
  });
  survives(cases, 3 * numRuns);
});

it("refuses a payout too large to add up", () => {
  const { header, events } = structuredClone(LOGS.everything);
  header.manifest.events.find(({ type }) => type === "Paid").fields.payout = field.number();
  const huge = events.map((event) => (event.type === "Paid" ? { ...event, payout: 1e308 } : event));
  expect(() => readLog(textOf([header, ...huge]))).toThrow("a payout passes 2⁵³−1 here.");
});

it.each(["id", "madeFrom"])("draws or refuses another game's log whose %s claims the tarot slot", (key) => {
  const { header, events } = LOGS.everything;
  const log = orRefused(() =>
    readLog(textOf([{ ...header, manifest: { ...header.manifest, [key]: "tarot" } }, ...events])),
  );
  expect(() => log && draw(log, [...events.keys()])).not.toThrow();
});
