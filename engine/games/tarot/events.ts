// The events of the slot itself, and those that several features share.
import { clear, event, field, mark, place, value } from "../../define/index.ts";
import { flourish, land, LIMITS, sound, step } from "../../define/raw.ts";

export const CELL = { col: field.col(), row: field.row() };
export const AT_CELL = { col: "col", row: "row" } as const;
export const CHANGE = { ...CELL, from: field.symbol(), to: field.symbol() };

/** The columns on which a tarot landed, also once a feature has removed it. */
export const LandedTarot = mark("tarot", { lasts: "spin", look: "hidden" });

/** The symbol that a feature chose. */
export const Chosen = value("chosen", { lasts: "spin", label: "Chosen" });

export const TarotLanded = event("TarotLanded", {
  fields: { col: field.col(), tarotType: field.symbol() },
  does: [land({ col: "col" }, "tarotType", { tall: true }), LandedTarot.put({ col: "col" }, "tarotType")],
  says: "{tarotType} fills col {col}",
  cues: [
    step("tarot lands", "card-land", "Reels", 350, { easing: "out" }),
    flourish("tarot dust", "sparkle", 250, 450),
    sound("tarot", 250, "stock:bell"),
  ],
});

export const TriggerSuppressed = event("TriggerSuppressed", {
  fields: {
    feature: field.feature(),
    columns: field.list(field.col(), { min: 1, max: LIMITS.side }),
    reason: field.choice(["priority", "isolation"]),
  },
  cells: { col: "columns" },
  says: "{feature} on cols {columns} does not trigger, by {reason}",
  words: (e, game) =>
    `${game.titleOf(e.feature)} on cols ${e.columns.join(", ")} ${e.reason === "priority" ? "is outranked" : "can't trigger in a free spin"}`,
  cues: [step("suppressed", "dim", "Feature", 500, { easing: "out" })],
});

export const TarotRemoved = event("TarotRemoved", {
  fields: { col: field.col() },
  does: [clear({ col: "col" })],
  says: "the tarot leaves col {col}",
  cues: [step("tarot leaves", "card-lift", "Feature", 300, { easing: "in-out" })],
});

export const CellRevealed = event("CellRevealed", {
  fields: { ...CELL, symbol: field.symbol() },
  does: [place(AT_CELL, "symbol")],
  says: "({col},{row}) reveals {symbol}",
  cues: [
    step("reveal", "reveal", "Feature", 150, { easing: "back" }),
    flourish("wild sparkle", "sparkle", 50, 500, { when: "symbol=WILD" }),
  ],
});

export const CellConverted = event("CellConverted", {
  fields: { ...CHANGE, feature: field.feature() },
  does: [place(AT_CELL, "to")],
  says: "({col},{row}) {from} → {to}",
  cues: [step("convert", "convert", "Feature", 200), flourish("convert sparkle", "sparkle", 100, 400)],
});
