import type { Position } from "../../engine/declare/index.ts";
import { sameJson } from "../../engine/input/index.ts";
import { diffGrids } from "../../engine/log/index.ts";
import type { State } from "../../engine/state/index.ts";

/** Where two grids show another symbol, or the same one with other values, such as a prize. */
export function differingCells(a: State["grid"], b: State["grid"]): Position[] {
  const revalued = a.flat().flatMap((cell) => {
    const other = cell && b[cell.col]?.[cell.row];
    return other && other.symbolId === cell.symbolId && !sameJson(cell.values ?? {}, other.values ?? {}) ? [cell] : [];
  });
  return [...diffGrids(a, b), ...revalued].map(({ col, row }) => ({ col, row }));
}
