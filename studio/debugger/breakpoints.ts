import { castDraft } from "immer";
import { formatPosition, type Position } from "../../engine/declare/index.ts";
import type { Turn } from "../../engine/events/index.ts";
import { matchesIn, type Pattern } from "../../engine/pattern/index.ts";
import { applyEvent, initialState } from "../../engine/state/index.ts";
import type { Direction } from "../playback/playback.ts";
import type { Replay } from "../playback/replay.ts";
import type { Work } from "../playback/sliced.ts";

/** Where a pattern matches, or whenever a cell changes. */
export type Condition = { readonly pattern: Pattern } | { readonly cell: Position };

/** The `seq`s in a turn at which something holds, in order. */
export type Finder = (turn: Turn) => readonly number[];

export function describeCondition(condition: Condition): string {
  return "pattern" in condition ? condition.pattern.text.trim() : `${formatPosition(condition.cell)} changes`;
}

export function finderFor(conditions: readonly Condition[], replay: Replay): Finder {
  return (turn) => {
    const found = conditions.flatMap((condition) =>
      "pattern" in condition
        ? matchesIn(condition.pattern, turn).map(({ seq }) => seq)
        : changesOfCell(turn, condition.cell, replay),
    );
    return conditions.length > 1 ? [...new Set(found)].sort((a, b) => a - b) : found;
  };
}

/** The emptying of the grid at the start of each spin doesn't count. */
function changesOfCell(turn: Turn, { col, row }: Position, { header, vocabulary }: Replay): number[] {
  if (turn[0]?.type !== "RoundStarted") return [];
  // No cell depends on what outlives a round.
  const state = castDraft(initialState(header.start, vocabulary));
  const changes: number[] = [];
  for (const event of turn) {
    const before = state.grid[col]?.[row]?.symbolId;
    applyEvent(state, event, vocabulary);
    if (event.type !== "SpinStarted" && state.grid[col]?.[row]?.symbolId !== before) changes.push(event.seq);
  }
  return changes;
}

/** The nearest match beyond a position. An event that is only partly played is the nearest, either way. */
export function* findNext(
  replay: Replay,
  finder: Finder,
  from: number,
  direction: Direction,
): Work<number | undefined> {
  const under = Math.ceil(from);
  const isBeyond = (seq: number): boolean => (seq === under ? from !== under : (seq - from) * direction > 0);
  const first = replay.turnAt(under);
  const span = direction > 0 ? replay.turns.length - first : first + 1;
  for (let turn = first; replay.turns[turn]; turn += direction) {
    const beyond = finder(replay.eventsOf(turn)).filter(isBeyond);
    if (beyond.length > 0) return beyond.at(direction > 0 ? 0 : -1);
    yield Math.abs(turn - first) / span;
  }
  return undefined;
}

/** Every match from a turn on. */
export function* findAll(replay: Replay, finder: Finder, first = 0): Work<number[]> {
  const found: number[] = [];
  for (let turn = first; turn < replay.turns.length; turn++) {
    for (const seq of finder(replay.eventsOf(turn))) found.push(seq);
    yield turn / replay.turns.length;
  }
  return found;
}
