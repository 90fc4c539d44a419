import type { Span } from "./play.ts";

const JOB_MILLISECONDS = 100;
const FIRST_JOB = 100;

/** Sizes jobs so that each takes about a tenth of a second, though one round can cost a thousand times another. */
export class Pace {
  private size = FIRST_JOB;

  took({ count }: Span, milliseconds: number): void {
    const fitting = (count * JOB_MILLISECONDS) / Math.max(milliseconds, 1);
    this.size = Math.ceil(Math.min(fitting, 4 * this.size));
  }

  /** Cuts a span up, each piece when it is asked for. */
  *cut({ from, count }: Span): Generator<Span> {
    for (let done = 0; done < count;) {
      const piece = { from: from + done, count: Math.min(this.size, count - done) };
      done += piece.count;
      yield piece;
    }
  }
}
