import type { Job } from "./jobs.ts";
import { betOf, checkSpan, type Play, type Span } from "./play.ts";
import type { Crew } from "./pool.ts";
import { readingOf, summarize, type Reading, type Summary } from "./summary.ts";
import { addTallies, type Tally } from "./tally.ts";

/** How to follow a run, and to end it early. A run that is ended returns what it has. */
export interface Watch<Progress> {
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((soFar: Progress) => void) | undefined;
}

const FIRST_READING = 100;
const READINGS_PER_DECADE = 10;

/** Plays a span of rounds. If it is ended early, the summary is of the span's first rounds, with no gap. */
export async function simulate(pool: Crew, play: Play, span: Span, watch: Watch<Summary> = {}): Promise<Summary> {
  checkSpan(span);
  const bet = betOf(play);
  const marks = marksUpTo(span.count);
  function* jobs(): Generator<Job & { kind: "tally" }> {
    for (const [at, mark] of marks.entries()) {
      const before = marks[at - 1] ?? 0;
      yield { kind: "tally", play, span: { from: span.from + before, count: mark - before } };
    }
  }

  let tally: Tally | undefined;
  let course: readonly Reading[] = [];
  for await (const { result } of pool.inPieces(jobs(), watch.signal)) {
    tally = tally ? addTallies(tally, result) : result;
    if (marks.includes(tally.rounds)) course = [...course, readingOf(tally, bet)];
    watch.onProgress?.(summarize(play, span.from, tally, course));
  }
  if (!tally) throw pool.abandoned!;
  return summarize(play, span.from, tally, course);
}

/** The numbers of rounds after which the return is read: evenly spaced on a log scale, and the last. */
function marksUpTo(rounds: number): number[] {
  const marks: number[] = [];
  while (marks.at(-1) !== rounds) {
    marks.push(Math.min(rounds, Math.round(FIRST_READING * 10 ** (marks.length / READINGS_PER_DECADE))));
  }
  return marks;
}
