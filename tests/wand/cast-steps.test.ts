import { expect, it } from "vitest";
import { castAt, castSteps } from "../../engine/view/index.ts";
import { BUILT_IN_JOKERS } from "arcana-engine/wand";

const trigger = (seq, joker, effect) => ({
  seq,
  type: "JokerTriggered",
  cause: 5,
  joker,
  effect: { flat: 0, percent: 100, repeats: 0, ...effect },
});
const bonuses = [{ tag: "Fire" }, { tag: "Fire" }];
const turn = [
  { seq: 5, type: "SpellCast", base: 10, damageMultiplier: 2, bonuses, deckPercent: 110, result: 999 },
  trigger(6, "echo", { repeats: 1 }),
  trigger(7, "rainbow_mage", { percent: 130 }),
  trigger(8, "combo_catalyst", { repeats: 1 }),
  trigger(9, "retired", { flat: 15 }),
  { seq: 10, type: "SpinSettled" },
];

it("lays a cast out in the order of its formula, and takes the result from the log", () => {
  const steps = castSteps(turn, castAt(turn, 5), BUILT_IN_JOKERS);
  expect(steps.map(({ seq, label, term, total }) => [seq, label, term, total])).toEqual([
    [5, "Base", "10", 10],
    [9, "retired", "+15", 25],
    [5, "Feature", "×2", 50],
    [5, "Deck: Fire", "×1.1", 55],
    [7, "Rainbow Mage", "×1.3", 71.5],
    [8, "Repeats: Echo, Combo Catalyst", "×3", 214.5],
    [10, "Win", "= 999", 999],
  ]);
});

it("has no cast before the playhead reaches one", () => {
  expect(castAt(turn, 4)).toBeUndefined();
});
