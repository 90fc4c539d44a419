import { formatPosition, type Position } from "../../../engine/declare/index.ts";
import type { StateCell } from "../../../engine/state/index.ts";

/** A cell of the general state, or of the shape that a version 1 log's state is shown in. */
type ShownCell = StateCell & { readonly isLocked?: boolean; readonly mysteryMask?: unknown };

/** A field's or a state's value on one line, in the game's notation where it has one. */
export function valueText(value: unknown): string {
  if (value === undefined) return "–";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return value.length === 0 ? "[]" : `[${value.map(valueText).join(" ")}]`;
  if ("symbolId" in value && "col" in value) return cellText(value as ShownCell);
  if (Object.keys(value).join() === "col,row") return formatPosition(value as Position);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${valueText(field)}`);
  return `{${fields.join(", ")}}`;
}

export function cellText(cell: ShownCell | null | undefined, covered = !!cell?.mysteryMask): string {
  const values = Object.entries(cell?.values ?? {}).map(([name, value]) => `${name} ${value}`);
  const notes = [
    ...values,
    cell?.tall && "tall",
    cell?.held && "held",
    cell?.isLocked && "locked",
    covered && "covered",
  ];
  const said = notes.filter(Boolean).join(", ");
  return `${cell?.symbolId ?? "empty"}${said && ` (${said})`}`;
}
