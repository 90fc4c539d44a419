// The return in closed form. Reels are independent, so no combination of stops is visited.
import {
  total,
  type ExactPay,
  type ExactPays,
  type ExactReturn,
  type NoExactReturn,
  type RawSpin,
  type TopPay,
} from "../../define/raw.ts";
import { combined, entryFor, firstAward, Paytable, reelsOf, type Reel, type Strips } from "../../kit/index.ts";
import type { ReelsConfig } from "./config.ts";
import { paysOfLine, paysOfWays, Resting } from "./grid-odds.ts";
import { freeSpins as feature } from "./rule.ts";

/** So near to one more spin for each spin that rounding could have put it on either side. */
const NEVER_ENDING = 1 - 1e-12;

const sum = (values: readonly number[]): number => total(values, (value) => value);

function reelsFor({ symbols }: ReelsConfig, strips: Strips): Reel[] {
  return reelsOf(strips, (id) => symbols.findIndex((symbol) => symbol.id === id));
}

/** The chance that 0, 1, 2… scatters land. */
export function scatterChances(config: ReelsConfig, strips: Strips): number[] {
  const scatter = config.symbols.findIndex(({ role }) => role === "scatter");
  return reelsFor(config, strips)
    .map((reel) => reel.stopsByCount(config.rows, scatter).map(({ length }) => length / reel.length))
    .reduce(combined);
}

/** Whether a paid spin could award free spins. Tumbles may bring in more scatters than can land. */
export function canAward(config: ReelsConfig): boolean {
  const { freeSpins, tumble, strips } = config;
  const chances = scatterChances(config, strips.base);
  if (tumble && chances[0]! < 1) return firstAward(freeSpins?.awards ?? []) > 0;
  return meanOf(chances, freeSpins?.awards) > 0;
}

function meanOf(chances: readonly number[], list: readonly number[] | undefined): number {
  return sum(chances.map((chance, count) => chance * entryFor(list, count)));
}

/** The pays of so many such spins or lines, under one more multiplier. */
function repeated(pays: readonly ExactPay[], times: number, factor = 1): ExactPay[] {
  return pays.map((one) => ({ ...one, hits: one.hits * times, multiplier: one.multiplier * factor }));
}

interface SpinOdds {
  readonly grid: readonly ExactPay[];
  readonly scatters: readonly ExactPay[];
  /** The spins that it awards, on average. */
  readonly spins: number;
  readonly triggers: ExactPays["triggers"];
}

/** One spin on some strips. */
function oddsOf(config: ReelsConfig, strips: Strips): SpinOdds {
  const { paySystem, paylines, rows, lineBets, symbols, freeSpins } = config;
  const [table, chances] = [new Paytable(config), scatterChances(config, strips)];
  const reels = reelsFor(config, strips).map((reel) => new Resting(reel, rows));
  const { scatter } = table;
  return {
    // Each line has the same odds, whichever rows it takes.
    grid:
      paySystem === "lines"
        ? repeated(paysOfLine(table, reels, paylines![0]!), paylines!.length)
        : paysOfWays(table, reels),
    scatters: chances.map((hits, count) => {
      return {
        symbol: scatter,
        count,
        hits,
        pay: entryFor(symbols[scatter]?.payValues, count) * lineBets,
        multiplier: 1,
      };
    }),
    spins: meanOf(chances, freeSpins?.awards),
    triggers: chances.flatMap((chance, count) =>
      entryFor(freeSpins?.awards, count) > 0 ? [{ feature: feature.id, count, chance }] : [],
    ),
  };
}

interface RoundOdds {
  readonly paid: SpinOdds;
  /** Of all a round's free spins, unless they never end. */
  readonly free: readonly ExactPay[];
  /** The spins that each free spin awards, on average. */
  readonly more: number;
}

function roundOddsOf({ config, bought }: RawSpin<ReelsConfig>): RoundOdds {
  const { strips, freeSpins } = config;
  const landed = oddsOf(config, strips.base);
  const free = strips.free ? oddsOf(config, strips.free) : landed;
  const triggers = [{ feature: feature.id, count: 0, chance: 1 }];
  const paid = bought ? { grid: [], scatters: [], spins: firstAward(freeSpins!.awards), triggers } : landed;
  const more = paid.spins > 0 && freeSpins!.retrigger ? free.spins : 0;
  // Each spin awards `more`, and each of those as many again: a geometric series.
  return {
    paid,
    more,
    free: repeated([...free.grid, ...free.scatters], paid.spins / (1 - more), freeSpins?.multiplier),
  };
}

/** In line bets. */
function winOf(pays: readonly ExactPay[]): number {
  return total(pays, ({ hits, pay, multiplier }) => hits * pay * multiplier);
}

/** What the paid spins that award free spins win by themselves, on average over all paid spins. */
function winOfTriggers(config: ReelsConfig, paid: SpinOdds): number {
  const { paySystem, paylines, rows, strips, freeSpins } = config;
  const table = new Paytable(config);
  const awards = freeSpins?.awards ?? [];
  const triggers = (count: number): boolean => entryFor(awards, count) > 0;
  // Given how many scatters each reel shows, the reels are still independent. All high counts do as the last award
  // does, so only the few landings that do otherwise are gone through.
  const highTriggers = triggers(awards.length);
  const highest = [...awards.keys()].findLast((count) => triggers(count) !== highTriggers) ?? -1;
  const byCount = reelsFor(config, strips.base).map((reel) =>
    reel.stopsByCount(rows, table.scatter).map((stops) => new Resting(reel, rows, stops)),
  );
  function winGiven(reels: readonly Resting[], scatters: number): number {
    const next = byCount[reels.length];
    if (next) {
      const possible = [...next.entries()].filter(([count, { chance }]) => chance > 0 && scatters + count <= highest);
      return total(possible, ([count, reel]) => reel.chance * winGiven([...reels, reel], scatters + count));
    }
    if (triggers(scatters) === highTriggers) return 0;
    if (paySystem === "ways") return winOf(paysOfWays(table, reels));
    return total(paylines!, (line) => winOf(paysOfLine(table, reels, line)));
  }
  const ofGrid = highTriggers ? winOf(paid.grid) - winGiven([], 0) : winGiven([], 0);
  return ofGrid + winOf(paid.scatters.filter(({ count }) => triggers(count)));
}

function whyNotExact({ game, config }: RawSpin<ReelsConfig>): string | undefined {
  if (game.features.some((one) => one !== feature)) return "A feature of your own has no closed form.";
  if (config.tumble) return "Tumbles have no closed form.";
  if (config.paySystem === "clusters") return "Clusters have no closed form.";
  return config.paySystem === "anywhere" ? "Only lines and ways have a closed form." : undefined;
}

export function returnOf(spin: RawSpin<ReelsConfig>, byRound = false): ExactReturn | NoExactReturn {
  const { config, bought } = spin;
  const because = whyNotExact(spin);
  if (because) return sampled(spin, because);
  if (config.maxWin !== undefined) return sampled(spin, "A return under maxWin has no closed form.");

  const { paid, free, more } = roundOddsOf(spin);
  if (more >= NEVER_ENDING) {
    const rate = `each awards ${Number(more.toFixed(3))} more on average`;
    return sampled(spin, `Free spins would be expected never to end: ${rate}, so only the limit of 1,000 stops them.`);
  }
  const cost = config.lineBets * (bought ? config.buy!.cost : 1);
  const ofFreeSpins = { title: feature.title, rtp: winOf(free) / cost, feature: feature.id };
  const ofTriggers = byRound && !bought ? winOfTriggers(config, paid) / cost : 0;
  const [ofGrid, ofScatters] = [winOf(paid.grid) / cost, winOf(paid.scatters) / cost];
  const ofPaidSpin = byRound
    ? [
        { title: "No feature", rtp: ofGrid + ofScatters - ofTriggers },
        { title: "Triggering spins", rtp: ofTriggers, feature: feature.id },
      ]
    : [
        { title: config.paySystem === "lines" ? "Lines" : "Ways", rtp: ofGrid },
        { title: "Scatters", rtp: ofScatters },
      ];
  const triggers = total(paid.triggers, ({ chance }) => chance);
  return {
    parts: [...(bought ? [] : ofPaidSpin), ...(config.freeSpins ? [ofFreeSpins] : [])],
    chances: { noFeature: 1 - triggers, features: { [feature.id]: triggers } },
    strata: [],
  };
}

/** A cap cuts free spins short, but changes nothing that the paid spin lands. */
export function paysOf(spin: RawSpin<ReelsConfig>): ExactPays | undefined {
  if (whyNotExact(spin)) return undefined;
  const { config, bought } = spin;
  const { paid, free, more } = roundOddsOf(spin);
  const runFreely = config.maxWin === undefined && more < NEVER_ENDING;
  const series =
    runFreely && more > 0 ? " Retriggers are a geometric series, which ignores the limit of 1,000 free spins." : "";
  return {
    parts: [
      { feature: undefined, pays: [...paid.grid, ...paid.scatters] },
      ...(runFreely ? [{ feature: feature.id, pays: free }] : []),
    ],
    triggers: paid.triggers,
    strata: [],
    cycle: bought ? undefined : config.strips.base.reduce((ways, { length }) => ways * length, 1),
    method: `Exact figures are in closed form, as the reels are independent.${series} A trigger's count is of scatters.`,
  };
}

function sampled({ game, config, bought }: RawSpin<ReelsConfig>, because: string): NoExactReturn {
  const features = game.features.map(({ id }) => id).filter((id) => id !== feature.id || bought || canAward(config));
  return { because, features, topPays: topPaysOf(config, bought) };
}

/** For each symbol, the best that the paytable offers for as many of it as can land. */
function topPaysOf(config: ReelsConfig, bought: boolean): TopPay[] {
  const { symbols, strips, rows, paySystem, lineBets } = config;
  const { wild, scatter } = new Paytable(config);
  const free = strips.free ?? strips.base;
  const sets = (bought ? [free] : canAward(config) ? [strips.base, free] : [strips.base]).map((set) =>
    reelsFor(config, set),
  );
  const onRuns = paySystem === "lines" || paySystem === "ways";
  return symbols.flatMap(({ id, payValues }, symbol) => {
    if (symbol === wild && !onRuns) return [];
    const mostOn = (reels: readonly Reel[]): number => {
      const best = reels.map((reel) => reel.stopsByCount(rows, symbol).findLastIndex(({ length }) => length > 0));
      return onRuns && symbol !== scatter ? [...best, 0].indexOf(0) : sum(best);
    };
    const pays = Array.from({ length: Math.max(...sets.map(mostOn)) + 1 }, (_, count) => entryFor(payValues, count));
    const pay = Math.max(...pays);
    return pay > 0
      ? [{ symbol: id, title: `${pays.indexOf(pay)} of ${id}`, pay: symbol === scatter ? pay * lineBets : pay }]
      : [];
  });
}
