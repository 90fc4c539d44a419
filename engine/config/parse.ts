import { freeze } from "immer";
import { FieldError, quote, type FieldPath } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { validate } from "../input/validate.ts";
import { configSchema, type Config, type Pools, type SymbolConfig } from "./schema.ts";
import { poolsOf } from "./symbols.ts";
import { BOND_TIERS, CHANCE_SCALE, LIMITS } from "./vocabulary.ts";

/** A whole config, checked and frozen. Throws a FieldError for the first fault. */
export function parseConfig(value: unknown): Config {
  const config = validate(configSchema, value);
  checkSymbols(config);
  checkPools(config.pools, config.symbols);
  checkLanding(config);
  checkFeatures(config);
  return freeze(config, true);
}

function checkSymbols({ symbols, paySystem, paylines }: Config): void {
  const ids = symbols.map(({ id }) => id);
  checkDistinct(ids, (at) => ["symbols", at, "id"]);
  symbols.forEach(({ id, tier, isTarot }, at) => {
    if (isTarot === undefined || isTarot === (tier === "TAROT")) return;
    throw new FieldError(["symbols", at, "isTarot"], `must be ${!isTarot}, as the tier of ${quote(id)} is ${tier}.`);
  });
  const wilds = symbols.filter(({ tier }) => tier === "WILD");
  if (wilds.length !== 1) {
    const path = wilds[1] ? ["symbols", symbols.indexOf(wilds[1]), "tier"] : ["symbols"];
    throw new FieldError(path, `exactly one symbol must have the tier WILD, but ${wilds.length} have.`);
  }
  if (paySystem === "lines" && paylines.length === 0) {
    throw new FieldError(["paylines"], 'must not be empty where paySystem is "lines".');
  }
}

/** `tier` decides the pools. A file may spell them out, and must then agree. */
export function checkPools(pools: Pools | undefined, symbols: readonly Pick<SymbolConfig, "id" | "tier">[]): void {
  const ids = symbols.map(({ id }) => id);
  for (const [tier, members = []] of Object.entries(poolsOf(symbols))) {
    const given = pools?.[tier as keyof Pools];
    if (!given) continue;
    checkDistinct(given, (at) => ["pools", tier, at]);
    given.forEach((id, at) => {
      if (members.includes(id)) return;
      const reason = ids.includes(id) ? `the tier of ${quote(id)} is not ${tier}.` : unknown("symbol", id, ids);
      throw new FieldError(["pools", tier, at], reason);
    });
    const missing = members.find((id) => !given.includes(id));
    if (missing) throw new FieldError(["pools", tier], `must list ${quote(missing)}, whose tier is ${tier}.`);
  }
}

function checkLanding({ symbols, tarots }: Config): void {
  const tarotSymbols = symbols.filter(({ tier }) => tier === "TAROT");
  const reelSymbols = symbols.filter(({ tier }) => tier !== "TAROT");
  checkTotal(["symbols"], weightsOf(reelSymbols), "the baseWeights of the symbols that are not tarots");
  if (tarots.chancePercent > 0) checkTotal(["symbols"], weightsOf(tarotSymbols), "the baseWeights of the tarots");
  checkTotal(["symbols"], weightsOf(symbols), "the baseWeights");
  checkTotal(["tarots", "countWeights"], tarots.countWeights);
  checkDistinct(tarots.priority, (at) => ["tarots", "priority", at]);
  const chance = (tarots.chancePercent * CHANCE_SCALE) / 100;
  if (Math.abs(chance - Math.round(chance)) > 1e-6) {
    throw new FieldError(["tarots", "chancePercent"], `may have at most 4 decimals, not ${tarots.chancePercent}.`);
  }
}

function checkFeatures({ symbols, tarots, features }: Config): void {
  const { fool, lovers, priestess, death } = features;
  if (tarots.priority.length > 0 && !symbols.some(({ tier }) => tier === "PREMIUM")) {
    throw new FieldError(["symbols"], "a feature reveals premiums, but no symbol has the tier PREMIUM.");
  }
  for (const size of ["two", "threeOrMore"] as const) {
    checkTotal(["features", "fool", size, "wildWeights"], fool[size].wildWeights);
  }
  checkTotal(["features", "lovers", "bondTierWeights"], Object.values(lovers.bondTierWeights));
  for (const tier of tarots.priority.includes("LOVERS") ? BOND_TIERS : []) {
    if (lovers.bondTierWeights[tier] === 0) continue;
    const weights = weightsOf(symbols.filter((symbol) => symbol.tier === tier));
    checkTotal(["features", "lovers", "bondTierWeights", tier], weights, `to be a bond, the baseWeights of ${tier}`);
  }
  checkOrder("priestess", priestess, "minCovers", "maxCovers");
  checkOrder("death", death, "minSlashes", "maxSlashes");
}

function weightsOf(symbols: readonly SymbolConfig[]): number[] {
  return symbols.map(({ baseWeight }) => baseWeight);
}

function checkTotal(path: FieldPath, weights: readonly number[], subject = "the weights"): void {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total >= 1 && total <= LIMITS.totalWeight) return;
  throw new FieldError(path, `${subject} must total 1 to ${LIMITS.totalWeight.toLocaleString("en-US")}, not ${total}.`);
}

export function checkDistinct(values: readonly string[], pathOf: (at: number) => FieldPath): void {
  const at = values.findIndex((value, index) => values.indexOf(value) < index);
  if (at >= 0) throw new FieldError(pathOf(at), `${quote(values[at])} is listed twice.`);
}

function checkOrder<Key extends string>(
  feature: string,
  settings: Record<NoInfer<Key>, number>,
  min: Key,
  max: Key,
): void {
  if (settings[min] <= settings[max]) return;
  const reason = `${min} (${settings[min]}) must not be more than ${max} (${settings[max]}).`;
  throw new FieldError(["features", feature], reason);
}
