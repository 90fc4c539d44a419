import type { Cell, GameState } from "./state.ts";

/** A grid as lines of text, with its column and row numbers. `·` is an empty cell, and `?` marks a covered one. */
export function formatGrid(grid: GameState["grid"]): string[] {
  const rows = grid[0]!.map((_, row) => String(row));
  const columns = [["", ...rows], ...grid.map((column, col) => [String(col), ...column.map(labelOf)])];
  const widths = columns.map((column) => Math.max(...column.map((label) => label.length)));
  return columns[0]!.map((_, line) =>
    columns
      .map((column, at) => column[line]!.padEnd(widths[at]!))
      .join("  ")
      .trimEnd(),
  );
}

function labelOf(cell: Cell | null): string {
  return cell ? `${cell.mysteryMask ? "?" : ""}${cell.symbolId}` : "·";
}
