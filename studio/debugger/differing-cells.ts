import type { Position } from "../../engine/declare/position.ts";
import { sameJson } from "../../engine/input/same-json.ts";
import { diffGrids } from "../../engine/log/diff-turns.ts";
import type { State } from "../../engine/state/state.ts";

/** Where two grids show another symbol, or the same one with other values, such as a prize. */
export function differingCells(a: State["grid"], b: State["grid"]): Position[] {
  const revalued = a.flat().flatMap((cell) => {
    const other = cell && b[cell.col]?.[cell.row];
    return other && other.symbolId === cell.symbolId && !sameJson(cell.values ?? {}, other.values ?? {}) ? [cell] : [];
  });
  return [...diffGrids(a, b), ...revalued].map(({ col, row }) => ({ col, row }));
}
