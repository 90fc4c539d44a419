import { event, field, mark, type Logged } from "../../../define/index.ts";
import { FieldError, sound, step } from "../../../define/raw.ts";
import { AT_CELL, CELL, Chosen } from "../events.ts";

export const Anchor = mark("anchor", { lasts: "spin", look: "hidden" });
export const Box = mark("box", { lasts: "spin", look: "hidden" });

export const BondChosen = event("BondChosen", {
  fields: { symbol: field.symbol() },
  does: [Chosen.set("symbol")],
  says: "the bond is {symbol}",
  cues: [step("choose bond", "choose", "Feature", 600)],
});

export const AnchorPlaced = event("AnchorPlaced", {
  fields: CELL,
  does: [Anchor.put(AT_CELL)],
  says: "anchor on ({col},{row})",
  cues: [
    step("anchor", "anchor", "Feature", 300, { easing: "out", standIn: "outline" }),
    sound("anchor", 200, "stock:chime"),
  ],
});

export const BoxFormed = event("BoxFormed", {
  fields: { minCol: field.col(), maxCol: field.col(), minRow: field.row(), maxRow: field.row() },
  does: [Box.put({ col: "minCol", row: "minRow", toCol: "maxCol", toRow: "maxRow" })],
  says: "box from ({minCol},{minRow}) to ({maxCol},{maxRow})",
  cues: [step("box", "box", "Feature", 450, { easing: "in-out", standIn: "outline" })],
});

export function checkBox({ minCol, maxCol, minRow, maxRow }: Logged<typeof BoxFormed>): void {
  if (minCol > maxCol || minRow > maxRow) throw new FieldError([], "this box ends before it begins.");
}
