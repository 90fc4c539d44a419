import { formatPosition } from "../../../engine/events/wording.ts";
import type { Cell } from "../../../engine/state/state.ts";

/** A field's or a state's value on one line, in the game's notation where it has one. */
export function valueText(value: unknown): string {
  if (value === undefined) return "–";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return value.length === 0 ? "[]" : `[${value.map(valueText).join(" ")}]`;
  if ("symbolId" in value) return cellText(value as Cell);
  if (Object.keys(value).join() === "col,row") return formatPosition(value as Cell);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${valueText(field)}`);
  return `{${fields.join(", ")}}`;
}

export function cellText(cell: Cell | null | undefined): string {
  if (!cell) return "empty";
  return `${cell.symbolId}${cell.isLocked ? " (locked)" : ""}${cell.mysteryMask ? " (covered)" : ""}`;
}
