import { createWand } from "arcana-engine/wand";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { WAND_LIMITS } from "../../engine/wand/rules.ts";
import { acts, cards, copies, holding } from "./support.ts";

const names = (entries) => entries.map(({ displayName }) => displayName);
const patterns = [{ name: "Frostfire", tags: ["Fire", "Ice"] }];

describe("discoveries", () => {
  it("are made once each", () => {
    const wand = holding([]);
    const newIn = (play) => {
      const before = wand.state.discoveries.length;
      play();
      return names(wand.journal.getRecent(wand.state.discoveries.length - before)).reverse();
    };
    const deck = [...copies("fire", 3), ...copies("ice", 2)];
    expect(newIn(() => deck.forEach(wand.addCard))).toEqual(["Fire x3"]);
    expect(newIn(() => [deck.forEach(wand.removeCard), deck.forEach(wand.addCard)])).toEqual([]);
    expect(newIn(() => ["fire", "fire", "ice"].forEach(wand.addCard))).toEqual(["Fire x5", "Ice x3"]);
    const casts = [2, 3, 2].map((count) => acts(...Array(count).fill(["Fire"])));
    expect(newIn(() => casts.forEach((actions) => wand.cast(actions)))).toEqual(["Twin Cast", "Mono-Element"]);
  });

  it("include every threshold that a jump passes", () => {
    expect(names(holding([], copies("fire", 7)).journal.getRecent())).toEqual(["Fire x7", "Fire x5", "Fire x3"]);
  });

  it("find a pattern only when one cast holds all of its tags", () => {
    const wand = createWand({ patterns });
    wand.cast(acts(["Fire"]));
    wand.cast(acts(["Ice"]));
    expect(wand.journal.hasDiscovered("tag_pattern", "Frostfire")).toBe(false);
    const { events } = wand.cast(acts(["Ice"], ["Air", "Fire"]));
    expect(events.at(-1)).toMatchObject({ type: "TagPatternDiscovered", cause: events[0].seq, pattern: "Frostfire" });
  });

  it("are never made twice or lost, and survive save and load, whatever text the tags are", () => {
    const text = fc.oneof(fc.constantFrom("__proto__", "constructor", "", "1", "a:3"), fc.string({ unit: "binary" }));
    const moves = fc.array(fc.tuple(fc.constantFrom("add", "add", "remove", "cast"), fc.nat(2)), {
      maxLength: 60,
      size: "max",
    });
    fc.assert(
      fc.property(fc.uniqueArray(text, { minLength: 3, maxLength: 3 }), moves, (tags, steps) => {
        const options = { cards: tags.map((tag, at) => ({ id: `${at}`, tags: [tag] })) };
        const wand = createWand(options);
        const counts = [0, 0, 0];
        const expected = new Set();
        for (const [move, at] of steps) {
          if (move === "cast") {
            const { tagAnalysis } = wand.cast(acts(...Array(at + 1).fill([tags[at]])));
            expect(Object.entries(tagAnalysis.tagCounts)).toEqual([[tags[at], at + 1]]);
            expected.add(["Simple Cast", "Twin Cast", "Mono-Element"][at]);
          } else if (move === "add") {
            wand.addCard(`${at}`);
            if ([3, 5, 7, 9].includes(++counts[at])) expected.add(`${tags[at]} x${counts[at]}`);
          } else if (counts[at] > 0) {
            wand.removeCard(`${at}`);
            counts[at]--;
          }
        }
        expect(names(wand.journal.getRecent(99)).reverse()).toEqual([...expected]);
        const later = createWand(options);
        later.journal.load(wand.journal.save());
        expect(later.journal.getSummary()).toEqual(wand.journal.getSummary());
      }),
    );
  });

  it("do not take an object's built-in keys for tags", () => {
    const wand = createWand({ patterns: [{ name: "Odd", tags: ["constructor"] }] });
    wand.cast(acts(["Fire"]));
    expect(wand.journal.hasDiscovered("tag_pattern", "Odd")).toBe(false);
  });
});

describe("the journal", () => {
  const played = () => {
    const wand = createWand({ cards, patterns, start: { deck: copies("fire", 5) } });
    wand.cast(acts(["Fire"], ["Ice"]));
    return wand.journal;
  };

  it("sums up its finds, newest first", () => {
    const summary = played().getSummary();
    expect(summary.counts).toEqual({ total: 4, tagThresholds: 2, spellTypes: 1, tagPatterns: 1 });
    // 3 tags × 4 thresholds, 9 spell types and 1 pattern.
    expect(summary.completion).toBe(4 / 22);
    expect(summary.undiscovered).toHaveLength(18);
    expect(names(summary.tagThresholds)).toEqual(["Fire x5", "Fire x3"]);
  });

  it("answers for one threshold or for any", () => {
    const answers = [5, 7, undefined].map((threshold) => played().hasDiscovered("tag_threshold", "Fire", threshold));
    expect(answers).toEqual([true, false, true]);
  });

  it("gives ten recent finds unless told", () => {
    const { journal } = holding([], [...copies("steam", 9), ...copies("ice", 9)]);
    expect([journal.getRecent(), journal.getRecent(0), journal.getRecent(50)].map((list) => list.length)).toEqual([
      10, 0, 12,
    ]);
  });

  it("keeps its own finds on loading, and does not rediscover the loaded ones", () => {
    const wand = holding([], copies("ice", 3));
    wand.journal.load(played().save());
    expect(names(wand.journal.getRecent())).toEqual(["Ice x3", "Frostfire", "Twin Cast", "Fire x5", "Fire x3"]);
    expect(wand.cast(acts([], [])).events).toHaveLength(1);
  });

  it("loads a save that an editor wrote again, with a byte-order mark and CRLF", () => {
    const saved = played().save();
    const { journal } = holding([], []);
    journal.load(`\ufeff${JSON.stringify(JSON.parse(saved), null, 2).replaceAll("\n", "\r\n")}\r\n`);
    expect(journal.save()).toBe(saved);
  });

  it("loads a save with as many finds as a journal may hold", () => {
    const save = JSON.parse(played().save());
    const find = save.discoveries[0];
    save.discoveries = Array.from({ length: WAND_LIMITS.discoveries }, (_, at) => ({ ...find, id: `tag ${at}` }));
    const { journal } = holding([], []);
    journal.load(JSON.stringify(save));
    expect(JSON.parse(journal.save()).discoveries).toHaveLength(WAND_LIMITS.discoveries);
  });

  it.each([
    [(text) => text.slice(0, -9), "journal: line 1: not valid JSON"],
    [() => "", "journal: line 1: not valid JSON: expected a value"],
    [() => null, "journal: must be text"],
    [(text) => text.replace(":5", ':"5"'), "journal: discoveries[1].threshold: must be a number"],
    [(text) => text.replace(":5", ":3"), 'journal: discoveries[1]: "Fire x3" is there twice.'],
    [(text) => text.replace("Twin", "Twine"), "journal: discoveries[2].id: unknown value"],
    [(text) => text.replace('"version":1', '"version":2'), "journal: version: must be 1, not 2."],
  ])("names the damage in a save and keeps what it had (%#)", (damage, message) => {
    const { journal } = holding([], copies("ice", 3));
    expect(() => journal.load(damage(played().save()))).toThrow(message);
    expect(names(journal.getRecent())).toEqual(["Ice x3"]);
  });
});
