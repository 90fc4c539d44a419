import type { Turn } from "../../../engine/events/index.ts";
import { lastAtOrBefore, type Replay } from "../../playback/replay.ts";

/** The event list's rows, each the `seq` of an event. There can be a million, so none is made until it is shown. */
export interface Rows {
  readonly count: number;
  seqAt(row: number): number;
  /** The row of this event, or else of the nearest one before it that has a row. */
  rowOf(seq: number): number;
  /** Whether the round or spin that starts at `seq` shows its events. Undefined where nothing folds. */
  isOpen(seq: number): boolean | undefined;
}

export function flatRows(seqs: readonly number[]): Rows {
  return {
    count: seqs.length,
    seqAt: (row) => seqs[row]!,
    rowOf: (seq) => lastAtOrBefore(seqs, seq, (other) => other),
    isOpen: () => undefined,
  };
}

/** A row for each turn, and under it the events of those in `open`, a set of first `seq`s of turns and spins. */
export function outlineRows(replay: Replay, open: ReadonlySet<number>): Rows {
  const indexes = [...open].map((seq) => replay.turnAt(seq)).filter((turn) => open.has(replay.turns[turn]?.seq ?? NaN));
  // The first entry stands for the closed turns before any open one.
  const opened = [{ turn: -1, row: -1, seqs: [0] }];
  for (const turn of [...new Set(indexes)].sort((a, b) => a - b)) {
    const last = opened.at(-1)!;
    opened.push({
      turn,
      row: last.row + last.seqs.length + turn - last.turn - 1,
      seqs: shownOf(replay.eventsOf(turn), open),
    });
  }
  const last = opened.at(-1)!;
  const rows: Rows = {
    count: last.row + last.seqs.length + replay.turns.length - last.turn - 1,
    seqAt(row) {
      const { turn, row: first, seqs } = opened[lastAtOrBefore(opened, row, (entry) => entry.row)]!;
      return seqs[row - first] ?? replay.turns[turn + row - first - seqs.length + 1]!.seq;
    },
    rowOf(seq) {
      const wanted = replay.turnAt(seq);
      const { turn, row, seqs } = opened[lastAtOrBefore(opened, wanted, (entry) => entry.turn)]!;
      return row + (turn === wanted ? lastAtOrBefore(seqs, seq, (other) => other) : seqs.length + wanted - turn - 1);
    },
    isOpen(seq) {
      const turn = replay.turns[replay.turnAt(seq)]!;
      const folds = turn.seq === seq ? turn.length > 1 : replay.eventAt(seq)?.type === "SpinStarted";
      return folds ? rows.rowOf(seq + 1) > rows.rowOf(seq) : undefined;
    },
  };
  return rows;
}

/** A round with one spin has nothing to gain from folding it. */
function shownOf(turn: Turn, open: ReadonlySet<number>): number[] {
  const single = !turn.some(({ type }) => type === "ModeEntered");
  let hiding = false;
  return turn.flatMap(({ seq, type }) => {
    const shown = !hiding;
    if (type === "SpinStarted") hiding = !single && !open.has(seq);
    if (type === "SpinSettled") hiding = false;
    return shown ? [seq] : [];
  });
}
