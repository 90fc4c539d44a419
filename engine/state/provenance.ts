import { samePosition, type Position } from "../declare/position.ts";
import { causeOf, eventAt, type Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { formatPath, type FieldPath } from "../input/errors.ts";
import { sameJson } from "../input/same-json.ts";
import { coversOf } from "./covers.ts";
import { sizeOfGrid, type State, type StateCell } from "./state.ts";

/** What led to an event: its cause, that one's cause, and so on back to the command. */
export function causesOf(turn: Turn, event: AnyEvent): AnyEvent[] {
  const cause = eventAt(turn, causeOf(event) ?? 0);
  return cause ? [cause, ...causesOf(turn, cause)] : [];
}

/** The events of the spin that a position is in. Between spins, of the one before; before any, of the first. */
export function spinAround(turn: Turn, seq: number): Turn {
  const starts = turn.flatMap(({ type }, at) => (type === "SpinStarted" ? [at] : []));
  const first = starts.findLast((at) => turn[at]!.seq <= seq) ?? starts[0];
  if (first === undefined) return [];
  const last = turn.findIndex(({ type }, at) => at > first && type === "SpinSettled");
  return turn.slice(first, last < 0 ? undefined : last + 1);
}

export interface Write {
  readonly event: AnyEvent;
  readonly before: StateCell | null;
  readonly after: StateCell | null;
}

/** Those of `events` that wrote a cell or covered it, even with what it held. The states come from `TurnStates`. */
export function writesOf(
  events: Turn,
  stateAt: (seq: number) => State,
  cell: Position,
  vocabulary: Vocabulary,
): Write[] {
  const among = (cells: readonly Position[]): number => cells.filter((other) => samePosition(other, cell)).length;
  return events.flatMap((event) => {
    const [before, after] = [stateAt(event.seq - 1), stateAt(event.seq)];
    const [was, is] = [before.grid[cell.col]?.[cell.row], after.grid[cell.col]?.[cell.row]];
    const kind = vocabulary.kindOf(event);
    if (kind.does.length === 0) return [];
    // Immer keeps what an event leaves alone, so a cell that is a new object was written, or its tall symbol broken.
    const named = among(kind.cellsOf(event, sizeOfGrid(before.grid))) > 0;
    const wrote = was !== is && (named || !sameJson({ ...was, tall: null }, { ...is, tall: null }));
    const covered = among(coversOf(before, vocabulary)) !== among(coversOf(after, vocabulary));
    return wrote || covered ? [{ event, before: was ?? null, after: is ?? null }] : [];
  });
}

export interface Change {
  readonly path: string;
  /** Undefined where there was no such field, or is none now. */
  readonly before: unknown;
  readonly after: unknown;
}

/** What differs between two states. A cell counts as one value, and an item that leaves a list as one change. */
export function changesBetween(before: object, after: object): Change[] {
  return changesIn(before, after, []);
}

function changesIn(before: unknown, after: unknown, path: FieldPath): Change[] {
  if (before === after || JSON.stringify(before) === JSON.stringify(after)) return [];
  const isColumn = path[0] === "grid" && path.length === 2;
  if (isColumn && !(before && after)) return changesIn(before ?? [], after ?? [], path);
  if (!isColumn && Array.isArray(before) && Array.isArray(after) && before.length === after.length + 1) {
    const at = before.findIndex((item, index) => !sameJson(item, after[index]));
    if (sameJson(before.slice(at + 1), after.slice(at))) return changesIn(before[at], undefined, [...path, at]);
  }
  const isCell = path[0] === "grid" && path.length === 3;
  if (isCell || !isBranch(before) || !isBranch(after)) return [{ path: formatPath(path), before, after }];
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) =>
    changesIn(before[key], after[key], [...path, Array.isArray(after) ? Number(key) : key]),
  );
}

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
