import type { Turn } from "../events/turns.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { evolve, skipOver } from "./evolve.ts";
import type { State } from "./state.ts";

/**
 * The states that a turn goes through, made as they are asked for. Within a spin, each shares with the one before it
 * all that its event left alone. The spins before it are passed over without Immer, so a jump into a long round is quick.
 */
export class TurnStates {
  private readonly turn: Turn;
  private readonly vocabulary: Vocabulary;
  /** By the number of events that have happened. */
  private readonly known: (State | undefined)[];

  constructor(before: State, turn: Turn, vocabulary: Vocabulary) {
    this.turn = turn;
    this.vocabulary = vocabulary;
    this.known = [before];
  }

  /** For a `seq` before the turn, the state that it began with, and for one after it, its last. */
  after(seq: number): State {
    const { turn, known } = this;
    const wanted = Math.max(0, Math.min(seq - (turn[0]?.seq ?? 1) + 1, turn.length));
    let from = wanted;
    while (!known[from] && turn[from - 1]!.type !== "SpinStarted") from--;
    known[from] ??= this.skipTo(from);
    for (; from < wanted; from++) known[from + 1] = evolve(known[from]!, turn[from]!, this.vocabulary);
    return known[wanted]!;
  }

  private skipTo(count: number): State {
    let from = count;
    while (!this.known[from]) from--;
    return skipOver(this.known[from]!, this.turn.slice(from, count), this.vocabulary);
  }
}
