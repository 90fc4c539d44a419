import { betOf, type Play } from "./play.ts";
import { varianceOf, Z_95 } from "./sums.ts";
import { BIN_STARTS, NO_GROUP, type Group, type RoundWin, type Tally } from "./tally.ts";

/** What some rounds won, and their part of the return. */
interface Share {
  readonly win: bigint;
  readonly rtp: number;
}

/** A kind of round: how many there were, and the first, to replay. */
interface Kind extends Share {
  readonly rounds: number;
  readonly firstRound: number | null;
}

/** One of a game's own figures: the rounds that its rules tallied, by case. A round may be under several. */
interface FigureSummary {
  readonly rounds: number;
  readonly cases: readonly (Kind & { readonly case: string | number })[];
}

/** The return after some number of rounds. One round has no spread, and so no interval. */
export interface Reading {
  readonly rounds: number;
  readonly rtp: number;
  readonly error95: number | null;
}

/** A simulation's result. `simulate --json` prints it, so its fields stay. Rates are fractions, and wins credits. */
export interface Summary extends Reading {
  readonly seed: number;
  readonly from: number;
  readonly bet: number;
  readonly totalBet: bigint;
  readonly totalWin: bigint;
  readonly hitRate: number;
  /** Of a round's win, in bets. */
  readonly standardDeviation: number | null;
  readonly maxWin: RoundWin;
  readonly largestWins: readonly RoundWin[];
  /** Wins from `fromBets` up to but not including `toBets`. The first bin, from 0 to 0, is of no win. */
  readonly histogram: readonly (Kind & { readonly fromBets: number; readonly toBets: number | null })[];
  readonly noFeature: Share & { readonly rounds: number };
  /** A round that triggers several counts under each, whole. */
  readonly features: Readonly<Record<string, Omit<Kind, "rounds"> & { readonly triggers: number }>>;
  readonly symbols: readonly (Kind & { readonly id: string })[];
  /** What the wand added to the symbols' pays. */
  readonly wand: Share;
  /** What neither paid, such as a prize. It is there only where there is any. */
  readonly noSymbol?: Share;
  /** Under a `maxWin`: the rounds that reached it, and what it took off the symbols' pays, as less than 0. */
  readonly capped?: Kind;
  readonly figures: Readonly<Record<string, FigureSummary>>;
  /** The return as it settled, at fixed numbers of rounds. */
  readonly course: readonly Reading[];
}

function winOf(groups: readonly Group[]): bigint {
  return groups.reduce((sum, { win }) => sum + win, 0n);
}

function deviationOf({ rounds, bins, squares }: Tally, bet: number): number | null {
  return rounds > 1 ? Math.sqrt(varianceOf({ rounds, sum: winOf(bins), squares })) / bet : null;
}

function byCase(a: string | number, b: string | number): number {
  return typeof a === "number" && typeof b === "number"
    ? a - b
    : String(a).localeCompare(String(b), "en-US", { numeric: true });
}

export function readingOf(tally: Tally, bet: number): Reading {
  const { rounds } = tally;
  const deviation = deviationOf(tally, bet);
  const error95 = deviation === null ? null : (Z_95 * deviation) / Math.sqrt(rounds);
  return { rounds, rtp: Number(winOf(tally.bins)) / (rounds * bet), error95 };
}

export function summarize(play: Play, from: number, tally: Tally, course: readonly Reading[]): Summary {
  const { rounds, bins, features, anyFeature, symbols, largest } = tally;
  const { game, config } = play;
  const bet = betOf(play);
  const totalWin = winOf(bins);
  const share = (win: bigint): Share => ({ win, rtp: Number(win) / (rounds * bet) });
  const kind = (group: Group): Kind => ({ rounds: group.rounds, ...share(group.win), firstRound: group.first });
  const byFeature = features.map(({ rounds: triggers, win, first }, at) => [
    game.features[at]!.id,
    { triggers, ...share(win), firstRound: first },
  ]);
  const figures = game.figures.map((figure, at): [string, FigureSummary] => {
    const { all, cases } = tally.figures[at]!;
    const keys = new Set([...(figure.cases?.(config) ?? []), ...[...cases.keys()].sort(byCase)]);
    return [
      figure.id,
      { rounds: all.rounds, cases: [...keys].map((key) => ({ case: key, ...kind(cases.get(key) ?? NO_GROUP) })) },
    ];
  });
  const rest = totalWin + tally.capped.win - winOf(symbols);
  const byWand = config.wand ? rest - tally.noSymbol.win : 0n;
  return {
    ...readingOf(tally, bet),
    seed: play.seed,
    from,
    bet,
    totalBet: BigInt(rounds) * BigInt(bet),
    totalWin,
    hitRate: (rounds - bins[0]!.rounds) / rounds,
    standardDeviation: deviationOf(tally, bet),
    maxWin: largest[0] ?? { win: 0, round: from },
    largestWins: largest,
    histogram: bins.map((bin, at) => ({
      fromBets: BIN_STARTS[at - 1] ?? 0,
      toBets: BIN_STARTS[at] ?? null,
      ...kind(bin),
    })),
    noFeature: { rounds: rounds - anyFeature.rounds, ...share(totalWin - anyFeature.win) },
    features: Object.fromEntries(byFeature) as Summary["features"],
    symbols: symbols.map((group, at) => ({ id: config.symbols[at]!.id, ...kind(group) })),
    wand: share(byWand),
    ...(rest !== byWand && { noSymbol: share(rest - byWand) }),
    ...(config.maxWin !== undefined && { capped: kind({ ...tally.capped, win: -tally.capped.win }) }),
    figures: Object.fromEntries(figures),
    course,
  };
}
