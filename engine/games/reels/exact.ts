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
import {
  combined,
  entryFor,
  firstAward,
  NO_SYMBOL,
  Paytable,
  reelsOf,
  type Reel,
  type Strips,
} from "../../kit/index.ts";
import type { ReelsConfig } from "./config.ts";
import { freeSpins as feature } from "./rule.ts";

/** So near to one more spin for each spin that rounding could have put it on either side. */
const NEVER_ENDING = 1 - 1e-12;

const CERTAIN = 1 - 1e-12;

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

/** For each reel, the chance that any one of its cells holds a symbol. */
function sharesOf(reels: readonly Reel[], symbol: number): number[] {
  return reels.map((reel) => reel.stopsByCount(1, symbol)[1]!.length / reel.length);
}

/** What one payline pays. Each has the same odds, whichever rows it takes. */
function paysOfLine(table: Paytable, reels: readonly Reel[]): ExactPay[] {
  const wild = sharesOf(reels, table.wild);
  const shares = table.ordinary.map((symbol) => sharesOf(reels, symbol));
  const scatter = sharesOf(reels, table.scatter);
  const pays: ExactPay[] = [];
  let leading = 1;
  for (let wilds = 0; wilds <= reels.length; leading *= wild[wilds++] ?? 0) {
    const alone = wilds === 0 || table.wild === NO_SYMBOL ? 0 : table.payOf(table.wild, wilds);
    let hitsAlone = leading * (scatter[wilds] ?? 1);
    const contest = (symbol: number, count: number, hits: number, multiplier: number): void => {
      const pay = table.payOf(symbol, count);
      if (alone > pay * multiplier) hitsAlone += hits;
      else if (pay > 0) pays.push({ symbol, count, hits, pay, multiplier });
    };
    table.ordinary.forEach((symbol, at) => {
      const own = shares[at]!;
      // The chances of the run so far: with no wild, and with one or more.
      let pure = wilds === 0 ? own[0]! : 0;
      let mixed = wilds === 0 ? 0 : leading * (own[wilds] ?? 0);
      for (let run = wilds + 1; run <= reels.length; run++) {
        const [nextOwn, nextWild] = [own[run] ?? 0, wild[run] ?? 0];
        // On a strip of nothing else, rounding must not leave a chance that the run ends.
        const goesOn = nextOwn + nextWild >= CERTAIN ? 1 : nextOwn + nextWild;
        contest(symbol, run, (1 - goesOn) * pure, 1);
        contest(symbol, run, (1 - goesOn) * mixed, table.wildMultiplier);
        mixed = mixed * goesOn + pure * nextWild;
        pure *= nextOwn;
      }
    });
    if (alone > 0) pays.push({ symbol: table.wild, count: wilds, hits: hitsAlone, pay: alone, multiplier: 1 });
  }
  return pays;
}

/** What a grid pays on ways. The mean of a product of columns is the product of their means. */
function paysOfWays(table: Paytable, reels: readonly Reel[], rows: number): ExactPay[] {
  const paysOfSymbol = (symbol: number, standIn: number): ExactPay[] => {
    const [own, standIns] = [sharesOf(reels, symbol), sharesOf(reels, standIn)];
    const breaks = reels.map((reel) => {
      const without = reel.stopsByCount(rows, symbol)[0]!;
      return without.filter((stop) => reel.countAt(stop, rows, standIn) === 0).length / reel.length;
    });
    let [all, ofStandIns] = [1, 1];
    return reels.map((_, col) => {
      all *= rows * (own[col]! + standIns[col]!);
      ofStandIns *= rows * standIns[col]!;
      const hits = (all - ofStandIns) * (breaks[col + 1] ?? 1);
      return { symbol, count: col + 1, hits, pay: table.payOf(symbol, col + 1), multiplier: 1 };
    });
  };
  const ofWild = table.wild === NO_SYMBOL ? [] : paysOfSymbol(table.wild, NO_SYMBOL);
  return [...ofWild, ...table.ordinary.flatMap((symbol) => paysOfSymbol(symbol, table.wild))];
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
  const [table, reels, chances] = [new Paytable(config), reelsFor(config, strips), scatterChances(config, strips)];
  const { scatter } = table;
  return {
    grid: paySystem === "lines" ? repeated(paysOfLine(table, reels), paylines!.length) : paysOfWays(table, reels, rows),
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

function whyNotExact({ game, config }: RawSpin<ReelsConfig>): string | undefined {
  if (game.features.some((one) => one !== feature)) return "A feature of your own has no closed form.";
  if (config.tumble) return "Tumbles have no closed form.";
  if (config.paySystem === "clusters") return "Clusters have no closed form.";
  return config.paySystem === "anywhere" ? "Only lines and ways have a closed form." : undefined;
}

export function returnOf(spin: RawSpin<ReelsConfig>): ExactReturn | NoExactReturn {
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
  const rtpOf = (pays: readonly ExactPay[]): number => total(pays, (one) => one.hits * one.pay * one.multiplier) / cost;
  const ofPaidSpin = [
    { title: config.paySystem === "lines" ? "Lines" : "Ways", rtp: rtpOf(paid.grid) },
    { title: "Scatters", rtp: rtpOf(paid.scatters) },
  ];
  const ofFreeSpins = { title: feature.title, rtp: rtpOf(free), feature: feature.id };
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
