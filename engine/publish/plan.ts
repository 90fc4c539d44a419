import { counted, formatNumber } from "../events/wording.ts";
import { InputError } from "../input/errors.ts";
import { total } from "../rules/total.ts";
import { payoutFor } from "../simulation/books.ts";
import { DEFAULT_GOAL, estimateReturn, type Estimate } from "../simulation/estimate.ts";
import type { Job } from "../simulation/jobs.ts";
import { Pace } from "../simulation/pace.ts";
import { betOf, checkSpan, type Play } from "../simulation/play.ts";
import type { Pool } from "../simulation/pool.ts";
import { replayCommand } from "../simulation/replay.ts";
import { seatOf, WELL_SEEN } from "../simulation/sample.ts";
import { BET, PAYOUT_STEP } from "../stake/book.ts";
import { Stock } from "./shelves.ts";
import { pickAndWeigh, type WeightedRound } from "./weights.ts";

export interface Order {
  readonly books: number;
  /** The first round to look at. */
  readonly from: number;
  /** About the most rounds to sample for the return. */
  readonly samples: number;
}

export interface Watch {
  readonly signal: AbortSignal;
  /** `done` is from 0 to 1 within each stage. */
  onProgress(stage: string, done: number): void;
}

/** Which rounds become a mode's books. Nothing in it depends on time, or on the number of workers. */
export interface Plan {
  readonly rounds: readonly WeightedRound[];
  readonly estimate: Estimate;
  /** The titles of the features that can trigger, and that no book has. */
  readonly missing: readonly string[];
}

/** So many rounds are looked over for each book, within these bounds, to find large wins and to learn their odds. */
const SCOUTED = { each: 20, least: 200_000, most: 4_000_000 };
/** A bought round is a whole feature, so it gets this much less of any budget. */
const BUY_SHARE = 1 / 20;
/** The strata use different rounds, so that no two books have one number. */
const ROUNDS_PER_STRATUM = 10 ** 9;

export async function planBooks(pool: Pool, play: Play, order: Order, watch: Watch): Promise<Plan> {
  const { books, from } = order;
  const share = play.buy ? BUY_SHARE : 1;
  const stocks = await stocksOf(pool, play, order);
  const budget = share * Math.min(SCOUTED.most, Math.max(SCOUTED.least, SCOUTED.each * books));
  const roots = stocks.map(({ stratum }) => Math.sqrt(stratum?.chance ?? 1));
  const counts = roots.map((root) => Math.ceil((Math.max(budget, 2 * books) * root) / total(roots, Number)));
  checkSpan({ from, count: stocks.length * ROUNDS_PER_STRATUM });
  // This comes first, as it finds a payout that Stake refuses within moments.
  await scout(pool, play, stocks, counts, watch);

  const estimate = await estimateFor(pool, play, share * order.samples, watch);
  const chances = new Map(Object.entries(estimate.features).map(([id, { chance }]) => [id, chance]));
  const [plain] = stocks;
  if (!plain!.stratum) {
    const rarest = Math.min(...[...chances.values()].filter((chance) => chance > 0));
    const more = Math.ceil(Math.min(WELL_SEEN / rarest, share * order.samples)) - plain!.seen;
    if (more > 0) await scout(pool, play, stocks, [more], watch);
  }

  const shares = stocks.flatMap((stock) => stock.shares);
  const isMissing = (id: string): boolean =>
    chances.get(id)! > 0 && !shares.some(({ shelf }) => shelf.features.includes(id));
  return {
    rounds: pickAndWeigh(shares, books, { meanPayout: payoutFor(play, estimate.rtp * betOf(play)), chances }),
    estimate,
    missing: play.game.features.filter(({ id }) => isMissing(id)).map(({ title }) => title),
  };
}

/** A game that can deal each kind of round by its exact odds is asked to. Any other is played plainly. */
async function stocksOf(pool: Pool, play: Play, { books, from }: Order): Promise<Stock[]> {
  const { result: exact } = await pool.run({ kind: "exact", play });
  const strata = exact && "strata" in exact && !play.buy ? exact.strata.filter(({ chance }) => chance > 0) : [];
  if (Math.abs(total(strata, ({ chance }) => chance) - 1) > 1e-9) return [new Stock(undefined, from, books)];
  return strata.map((stratum, at) => new Stock(stratum, from + at * ROUNDS_PER_STRATUM, books));
}

async function scout(pool: Pool, play: Play, stocks: readonly Stock[], counts: number[], watch: Watch): Promise<void> {
  const paces = stocks.map(() => new Pace());
  const spans = stocks.map(({ from, seen }, at) => ({ from: from + seen, count: counts[at]! }));
  function* jobs(): Generator<Job & { kind: "scout" }> {
    for (const [at, { stratum }] of stocks.entries()) {
      for (const span of paces[at]!.cut(spans[at]!)) yield { kind: "scout", play, span, stratum };
    }
  }
  let done = 0;
  for await (const { job, result, milliseconds } of pool.inOrder(jobs(), watch.signal)) {
    const at = stocks.findIndex(({ stratum }) => stratum === job.stratum);
    const stock = stocks[at]!;
    paces[at]!.took(job.span, milliseconds);
    result.wins.forEach((win, place) => {
      const payout = win === 0 ? 0 : payoutFor(play, win);
      if (payout % PAYOUT_STEP !== 0) throw unpayable(play, stock, win);
      stock.add(result.features[result.kinds[place]!]!, payout);
    });
    watch.onProgress("looking rounds over", (done += job.span.count) / total(counts, Number));
  }
  watch.signal.throwIfAborted();
}

function unpayable(play: Play, { stratum, from, seen }: Stock, win: number): InputError {
  const round = from + seen;
  const force = stratum && seatOf(play, stratum).dealer!.deal(round);
  const bets = `${counted(win, "credit")}, or ${formatNumber(payoutFor(play, win) / BET)} bets`;
  return new InputError(
    `Stake takes only payouts that are multiples of a tenth of a bet, but round ${round} wins ${bets}. ` +
      `Change the pays or lineBets. To see that round:\n  ${replayCommand(play, { round, force })}`,
  );
}

/** What `rtp` finds, with a count of rounds in the place of its time. */
async function estimateFor(pool: Pool, play: Play, rounds: number, watch: Watch): Promise<Estimate> {
  const goal = { ...DEFAULT_GOAL, seconds: Infinity, rounds };
  const estimate = await estimateReturn(pool, play, goal, {
    signal: watch.signal,
    onProgress({ error95, noFeature, features }) {
      const sampled = total([noFeature, ...Object.values(features)], ({ samples }) => samples);
      watch.onProgress("finding the return", Math.max(sampled / rounds, (goal.error95 / error95) ** 2));
    },
  });
  watch.signal.throwIfAborted();
  return estimate;
}
