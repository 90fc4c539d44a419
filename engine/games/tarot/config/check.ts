import { checkDistinct, FieldError, quote } from "../../../define/raw.ts";
import { CHANCE_SCALE } from "../constants.ts";
import { checkTotal } from "../settings.ts";
import type { TarotConfig } from "./fields.ts";
import { checkPools, picturesOf, poolsOf } from "./pools.ts";
import { weightsOf } from "./symbols.ts";

/** What must hold between the slot's own settings. Throws a FieldError for the first fault. */
export function checkSlot(config: TarotConfig): void {
  checkSymbols(config);
  checkPools(config.pools, config.symbols);
  checkLanding(config);
  checkPremiums(config);
}

function checkSymbols({ symbols, paySystem, paylines }: TarotConfig): void {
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

function checkLanding({ symbols, tarots }: TarotConfig): void {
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

function checkPremiums({ symbols, pools, tarots }: TarotConfig): void {
  if (tarots.priority.length === 0 || poolsOf(symbols, picturesOf(pools, symbols)).PREMIUM!.length > 0) return;
  if (symbols.some(({ tier }) => tier === "PREMIUM")) {
    throw new FieldError(["pools", "PREMIUM"], "a feature reveals premiums, so this must list one.");
  }
  throw new FieldError(["symbols"], "a feature reveals premiums, but no symbol has the tier PREMIUM.");
}
