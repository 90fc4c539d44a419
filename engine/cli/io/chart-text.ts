import type { Chart } from "../../simulation/tables.ts";
import { printable } from "./terminal.ts";

const BAR_WIDTH = 20;

/** Lines of aligned columns: the first to the left, and the rest to the right. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (col: number): number => Math.max(...rows.map((cells) => cells[col]!.length));
  return rows.map((cells) =>
    cells.map((cell, col) => (col === 0 ? cell.padEnd(widthOf(col)) : cell.padStart(widthOf(col)))).join("  "),
  );
}

/** A chart for the terminal. `endOf` gives what follows each row's figures; by default, its bar. */
export function chartText({ title, columns, rows }: Chart, endOf = barOf): string {
  const [head, ...body] = aligned([columns, ...rows.map(({ label, cells }) => [label, ...cells].map(printable))]);
  return [
    printable(title),
    `  ${head}`,
    ...body.map((line, at) => `  ${line}  ${printable(endOf(rows[at]!))}`.trimEnd()),
  ].join("\n");
}

function barOf({ bar }: Chart["rows"][number]): string {
  return "█".repeat(Math.round(bar * BAR_WIDTH));
}
