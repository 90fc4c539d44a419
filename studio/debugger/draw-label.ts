import { formatPosition } from "../../engine/declare/index.ts";
import type { Draw } from "../../engine/rules/index.ts";

/** A draw's name, with the cell or reel that it is for, or else its number among the `group` that share the name. */
export function labelOf({ name, index, subject }: Draw, group: readonly Draw[]): string {
  if (!subject) return group.length > 1 ? `${name} ${index}` : name;
  const { col, row } = subject;
  return `${name} ${row === undefined ? `col ${col}` : formatPosition({ col, row })}`;
}

export function isOfReel({ subject }: Draw): boolean {
  return subject !== undefined && subject.row === undefined;
}
