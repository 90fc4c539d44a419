import { ofType, type Turn } from "../events/turns.ts";
import { timeOf, type Timeline } from "./timeline.ts";

/** A spin's share of its round. The first also takes the round's start, and each takes all up to the next. */
export interface SpinSpan {
  readonly spin: number;
  readonly firstSeq: number;
  readonly lastSeq: number;
  readonly start: number;
  readonly end: number;
}

/** Empty for a turn that is not a round. */
export function spinsOf(turn: Turn, timeline: Timeline): SpinSpan[] {
  const starts = ofType(turn, "SpinStarted");
  return starts.map(({ spin, seq }, at) => {
    const firstSeq = at === 0 ? turn[0]!.seq : seq;
    const lastSeq = (starts[at + 1]?.seq ?? turn.at(-1)!.seq + 1) - 1;
    return { spin, firstSeq, lastSeq, start: timeOf(timeline, firstSeq - 1), end: timeOf(timeline, lastSeq) };
  });
}
