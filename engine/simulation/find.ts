import { checkSpan, type Play, type Span } from "./play.ts";
import type { Crew } from "./pool.ts";
import { errorOf } from "./refusal.ts";
import type { Search } from "./search.ts";
import type { Watch } from "./simulate.ts";

export interface Finds {
  /** The numbers of the first rounds that match, in order. The list grows as the search goes on. */
  readonly rounds: readonly number[];
  /** How many rounds were searched for them, with no gap. */
  readonly searched: number;
}

export async function findRounds(
  pool: Crew,
  play: Play,
  span: Span,
  search: Search,
  watch: Watch<Finds> = {},
): Promise<Finds> {
  checkSpan(span);
  const rounds: number[] = [];
  const { limit } = search;
  let searched = 0;
  for await (const { job, result } of pool.inPieces([{ kind: "search", play, span, ...search }], watch.signal)) {
    for (const round of result.rounds.slice(0, limit - rounds.length)) rounds.push(round);
    if (rounds.length === limit) return { rounds, searched: rounds.at(-1)! - span.from + 1 };
    if (result.refusal) throw errorOf(result.refusal);
    searched += job.span.count;
    watch.onProgress?.({ rounds, searched });
  }
  return { rounds, searched };
}
