import type { Job } from "./jobs.ts";
import type { Span } from "./play.ts";

/** A job of any number of rounds, whose pieces add up to the same however it is cut. */
export type Stretch = Job & { readonly kind: "tally" | "search" | "sample" };

const JOB_MILLISECONDS = 100;
const FIRST_JOB = 100;

/** Sizes jobs so that each takes about `aim` milliseconds, though one round can cost a thousand times another. */
export class Pace {
  /** The rounds of the next job. */
  size = FIRST_JOB;
  private readonly aim: number;

  constructor(aim = JOB_MILLISECONDS) {
    this.aim = aim;
  }

  took({ count }: Span, milliseconds: number): void {
    const fitting = (count * this.aim) / Math.max(milliseconds, 1);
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

/** A pace for each kind of round. */
export class Paces {
  private readonly known = {
    tally: new WeakMap<object, Pace>(),
    search: new WeakMap<object, Pace>(),
    sample: new WeakMap<object, Pace>(),
  };
  private readonly aim: number | undefined;

  constructor(aim?: number) {
    this.aim = aim;
  }

  of(stretch: Stretch): Pace {
    const known = this.known[stretch.kind];
    const rounds = stretch.kind === "sample" ? stretch.sampling : stretch.play;
    if (!known.has(rounds)) known.set(rounds, new Pace(this.aim));
    return known.get(rounds)!;
  }
}
