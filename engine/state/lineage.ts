import { castDraft } from "immer";
import { samePosition, type Position } from "../declare/position.ts";
import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { writesOf, type Write } from "./provenance.ts";
import { StateStage } from "./stage.ts";
import type { State } from "./state.ts";

export interface TracedWrite extends Write {
  /** Where the symbol was after the event. */
  readonly at: Position;
  /** Where the event moved it from. */
  readonly from?: Position;
}

/**
 * The writes that led to what a cell holds after the last of `events`, in order. It goes back through moves to where the
 * symbol was before, and into earlier spins for as long as it was held.
 */
export function lineageOf(
  events: Turn,
  stateAt: (seq: number) => State,
  cell: Position,
  vocabulary: Vocabulary,
): TracedWrite[] {
  const lineage: TracedWrite[] = [];
  let at = cell;
  for (const event of events.toReversed()) {
    if (event.type === "SpinStarted") {
      // What was held here may have left since, and is then no part of this symbol's story.
      const cameLater = lineage.some(({ before, after }) => !before || !after);
      if (cameLater || !stateAt(event.seq).grid[at.col]?.[at.row]) break;
    }
    const before = stateAt(event.seq - 1);
    const from = sourceOf(event, before, at, vocabulary);
    if (samePosition(from, at)) {
      lineage.push(...writesOf([event], stateAt, at, vocabulary).map((write) => ({ ...write, at })));
    } else {
      const after = stateAt(event.seq).grid[at.col]?.[at.row] ?? null;
      lineage.push({ event, before: before.grid[from.col]?.[from.row] ?? null, after, at, from });
    }
    at = from;
  }
  return lineage.reverse();
}

/** Where what an event leaves in a cell was before it. */
function sourceOf(event: AnyEvent, before: State, cell: Position, vocabulary: Vocabulary): Position {
  const kind = vocabulary.kindOf(event);
  if (!kind.does.some(({ op }) => op === "move")) return cell;
  const stage = new TracingStage(castDraft(structuredClone(before)));
  kind.perform(event, stage);
  return stage.sourceOf(cell) ?? cell;
}

/** Notes where operations take symbols from, so that an event with several is followed through them all. */
class TracingStage extends StateStage {
  /** Without `from`, the cells got new symbols. */
  private readonly steps: { readonly from?: readonly Position[]; readonly to: readonly Position[] }[] = [];

  override place(cells: readonly Position[], symbols: readonly (string | null)[], tall: boolean): void {
    this.steps.push({ to: cells });
    super.place(cells, symbols, tall);
  }

  override move(from: readonly Position[], to: readonly Position[]): void {
    this.steps.push({ to: from }, { from, to });
    super.move(from, to);
  }

  sourceOf(cell: Position): Position | undefined {
    let at: Position | undefined = cell;
    for (let step = this.steps.length - 1; step >= 0 && at; step--) {
      const { from, to } = this.steps[step]!;
      const place = to.findLastIndex((other) => samePosition(other, at!));
      if (place < 0) continue;
      at = from?.[place];
      // It is the move itself that emptied the cell that it came from.
      if (from) step--;
    }
    return at;
  }
}
