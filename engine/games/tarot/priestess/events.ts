import { event, field, mark, place } from "../../../define/index.ts";
import { sound, step } from "../../../define/raw.ts";
import { AT_CELL, CELL, CHANGE, Chosen } from "../events.ts";

export const Cover = mark("cover", { lasts: "spin", look: "cover" });

export const CoverPlaced = event("CoverPlaced", {
  fields: CELL,
  does: [Cover.put(AT_CELL)],
  says: "cover on ({col},{row})",
  cues: [step("cover", "cover", "Feature", 100, { easing: "out" })],
});

export const CoverRemoved = event("CoverRemoved", {
  fields: CELL,
  does: [Cover.lift(AT_CELL)],
  says: "the tarot throws the cover off ({col},{row})",
  cues: [step("cover off", "uncover", "Feature", 200, { easing: "out" })],
});

export const MysteryChosen = event("MysteryChosen", {
  fields: { symbol: field.symbol() },
  does: [Chosen.set("symbol")],
  says: "the mystery is {symbol}",
  cues: [step("choose mystery", "choose", "Feature", 600)],
});

export const CoverFlipped = event("CoverFlipped", {
  fields: CHANGE,
  does: [Cover.lift(AT_CELL), place(AT_CELL, "to")],
  says: "({col},{row}) {from} → {to}",
  cues: [step("flip", "flip", "Feature", 150), sound("flip", 75, "stock:flick")],
});
