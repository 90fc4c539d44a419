// The return in closed form. Reels are independent, so no combination of stops is visited.
import { total, type ExactReturn, type NoExactReturn, type RawSpin, type TopPay } from "../../define/raw.ts";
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

/** What one payline pays on average, in line bets. Each has the same odds, whichever rows it takes. */
function meanOfLine(table: Paytable, reels: readonly Reel[]): number {
  const wild = sharesOf(reels, table.wild);
  const shares = table.ordinary.map((symbol) => sharesOf(reels, symbol));
  const scatter = sharesOf(reels, table.scatter);
  let mean = 0;
  let leading = 1;
  for (let wilds = 0; wilds <= reels.length; leading *= wild[wilds++] ?? 0) {
    const alone = wilds === 0 || table.wild === NO_SYMBOL ? 0 : table.payOf(table.wild, wilds);
    mean += leading * (scatter[wilds] ?? 1) * alone;
    table.ordinary.forEach((symbol, at) => {
      const own = shares[at]!;
      // The chances of the run so far: with or without a wild, and with none.
      let any = leading * (own[wilds] ?? 0);
      let pure = wilds === 0 ? any : 0;
      for (let run = wilds + 1; run <= reels.length; run++) {
        const goesOn = (own[run] ?? 0) + (wild[run] ?? 0);
        const pay = table.payOf(symbol, run);
        mean +=
          (1 - goesOn) * (pure * Math.max(alone, pay) + (any - pure) * Math.max(alone, pay * table.wildMultiplier));
        any *= goesOn;
        pure *= own[run] ?? 0;
      }
    });
  }
  return mean;
}

/** What a grid pays on ways on average, in line bets. The mean of a product of columns is the product of their means. */
function meanOfWays(table: Paytable, reels: readonly Reel[], rows: number): number {
  const meanOfSymbol = (symbol: number, standIn: number): number => {
    const [own, standIns] = [sharesOf(reels, symbol), sharesOf(reels, standIn)];
    const breaks = reels.map((reel) => {
      const without = reel.stopsByCount(rows, symbol)[0]!;
      return without.filter((stop) => reel.countAt(stop, rows, standIn) === 0).length / reel.length;
    });
    let [mean, all, ofStandIns] = [0, 1, 1];
    for (let col = 0; col < reels.length; col++) {
      all *= rows * (own[col]! + standIns[col]!);
      ofStandIns *= rows * standIns[col]!;
      mean += (all - ofStandIns) * (breaks[col + 1] ?? 1) * table.payOf(symbol, col + 1);
    }
    return mean;
  };
  const ofWild = table.wild === NO_SYMBOL ? 0 : meanOfSymbol(table.wild, NO_SYMBOL);
  return ofWild + total(table.ordinary, (symbol) => meanOfSymbol(symbol, table.wild));
}

/** One spin on some strips, on average: what its grid and its scatters pay, in bets, and the spins that it awards. */
function meansOf(
  config: ReelsConfig,
  strips: Strips,
): { grid: number; scatters: number; spins: number; triggers: number } {
  const { paySystem, paylines, rows, lineBets, symbols, freeSpins } = config;
  const [table, reels, chances] = [new Paytable(config), reelsFor(config, strips), scatterChances(config, strips)];
  const grid = paySystem === "lines" ? paylines!.length * meanOfLine(table, reels) : meanOfWays(table, reels, rows);
  return {
    grid: grid / lineBets,
    scatters: meanOf(chances, symbols[table.scatter]?.payValues),
    spins: meanOf(chances, freeSpins?.awards),
    triggers: meanOf(chances, freeSpins?.awards.map(Math.sign)),
  };
}

function whyNotExact({ game, config }: RawSpin<ReelsConfig>): string | undefined {
  if (game.features.some((one) => one !== feature)) return "A feature of your own has no closed form.";
  if (config.tumble) return "Tumbles have no closed form.";
  if (config.paySystem === "clusters") return "Clusters have no closed form.";
  if (config.paySystem === "anywhere") return "Only lines and ways have a closed form.";
  return config.maxWin === undefined ? undefined : "A return under maxWin has no closed form.";
}

export function returnOf(spin: RawSpin<ReelsConfig>): ExactReturn | NoExactReturn {
  const { config, bought } = spin;
  const { strips, freeSpins } = config;
  const because = whyNotExact(spin);
  if (because) return sampled(spin, because);

  const paid = meansOf(config, strips.base);
  const free = strips.free ? meansOf(config, strips.free) : paid;
  const awarded = bought ? firstAward(freeSpins!.awards) / config.buy!.cost : paid.spins;
  const more = awarded > 0 && freeSpins!.retrigger ? free.spins : 0;
  if (more >= NEVER_ENDING) {
    const rate = `each awards ${Number(more.toFixed(3))} more on average`;
    return sampled(spin, `Free spins would be expected never to end: ${rate}, so only the limit of 1,000 stops them.`);
  }
  // Each spin awards `more`, and each of those as many again: a geometric series.
  const rtp = (awarded / (1 - more)) * (free.grid + free.scatters) * (freeSpins?.multiplier ?? 1);
  const ofPaidSpin = [
    { title: config.paySystem === "lines" ? "Lines" : "Ways", rtp: paid.grid },
    { title: "Scatters", rtp: paid.scatters },
  ];
  const triggers = bought ? 1 : paid.triggers;
  return {
    parts: [...(bought ? [] : ofPaidSpin), ...(freeSpins ? [{ title: feature.title, rtp, feature: feature.id }] : [])],
    chances: { noFeature: 1 - triggers, features: { [feature.id]: triggers } },
    strata: [],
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
