import { samePosition } from "../declare/position.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { coversOf } from "./covers.ts";
import type { State, StateCell } from "./state.ts";

/**
 * A grid as lines of text, with its column and row numbers. `·` is an empty cell, `?` marks a covered one and `*` a
 * held one. A cell's values follow it in brackets.
 */
export function formatGrid(state: State, vocabulary: Vocabulary): string[] {
  const covers = coversOf(state, vocabulary);
  const labelOf = (cell: StateCell | null): string => {
    if (!cell) return "·";
    const cover = covers.some((covered) => samePosition(covered, cell)) ? "?" : "";
    const values = cell.values ? `(${Object.values(cell.values).join(",")})` : "";
    return `${cover}${cell.held ? "*" : ""}${cell.symbolId}${values}`;
  };
  const rows = Array.from({ length: Math.max(...state.grid.map(({ length }) => length)) }, (_, row) => String(row));
  const columns = [["", ...rows], ...state.grid.map((column, col) => [String(col), ...column.map(labelOf)])];
  const widths = columns.map((column) => Math.max(...column.map((label) => label.length)));
  return columns[0]!.map((_, line) =>
    columns
      .map((column, at) => (column[line] ?? "").padEnd(widths[at]!))
      .join("  ")
      .trimEnd(),
  );
}

/** Each meter, and each value that has a label, as in "Charge 3 of 5". */
export function formatKept({ meters, values }: State, { kept }: Vocabulary): string[] {
  const labelOf = (name: string): string | undefined => kept.get(name)?.label;
  return [
    ...Object.entries(meters).map(
      ([name, { value, goal }]) => `${labelOf(name) ?? name} ${value}${goal === null ? "" : ` of ${goal}`}`,
    ),
    ...Object.entries(values).flatMap(([name, value]) =>
      labelOf(name) ? [`${labelOf(name)} ${value ?? "none"}`] : [],
    ),
  ];
}
