import {
  LIMITS,
  total,
  type Exact,
  type ExactPays,
  type ExactReturn,
  type NoExactReturn,
  type TopPay,
} from "../../../define/raw.ts";
import type { TarotSpin } from "../base/spin.ts";
import { COLS } from "../constants.ts";
import { death } from "../death/rule.ts";
import { deathSettingsOf } from "../death/settings.ts";
import { FEATURES } from "../features.ts";
import { LayoutDealer } from "./dealer.ts";
import { noFeaturePays, noFeatureReturn } from "./exact.ts";
import { isIn, layoutsOf, type TarotStratum } from "./layouts.ts";

/** Trigger odds and rounds with no feature are exact whatever the features do, so this serves a user's tarots too. */
export const TAROT_ODDS: Exact = {
  returnOf,
  paysOf,
  dealerFor: (spin: TarotSpin, stratum: TarotStratum) => new LayoutDealer(spin, stratum),
};

function returnOf(spin: TarotSpin): ExactReturn | NoExactReturn {
  const exact = uncappedReturnOf(spin);
  if (spin.config.maxWin === undefined) return exact;
  const features = Object.entries(exact.chances.features).flatMap(([id, chance]) => (chance > 0 ? [id] : []));
  return { because: "A return under maxWin has no closed form.", features, topPays: topPaysOf(spin, COLS) };
}

function paysOf(spin: TarotSpin): ExactPays {
  const layouts = layoutsOf(spin);
  return {
    parts: [{ feature: undefined, pays: noFeaturePays(spin, layouts) }],
    triggers: layouts.flatMap(({ feature, columns, chance }) => (feature ? [{ feature, count: columns, chance }] : [])),
    strata: uncappedReturnOf(spin).strata,
    method:
      "The base game is the rounds with no feature. Its pays and the triggers are in closed form, from every way in which the tarots can land. A trigger's count is of columns.",
  };
}

function uncappedReturnOf(spin: TarotSpin): ExactReturn {
  const layouts = layoutsOf(spin);
  const ids = spin.game.features.map(({ id }) => id);
  const strata = [undefined, ...ids]
    .flatMap((feature) => [false, true].map((threeOrMore) => ({ feature, threeOrMore })))
    .map((kind): TarotStratum => ({
      ...kind,
      chance: total(layouts, (layout) => (isIn(kind, layout) ? layout.chance : 0)),
      isSampled: kind.feature !== undefined || spin.wand?.isInert === false,
      topPays: topPaysOf(spin, widestGridOf(spin, kind.feature)),
    }));
  const chanceOf = (id?: string): number => total(strata, ({ feature, chance }) => (feature === id ? chance : 0));
  return {
    parts: [{ title: "No feature", rtp: noFeatureReturn(spin, layouts) }],
    chances: { noFeature: chanceOf(), features: Object.fromEntries(ids.map((id) => [id, chanceOf(id)])) },
    strata,
  };
}

/** No run is longer than this. A user's feature may grow the grid as far as any. */
function widestGridOf({ game, config }: TarotSpin, id: string | undefined): number {
  const feature = game.features.find((one) => one.id === id);
  if (feature === death) return COLS + deathSettingsOf(config).thresholds.length;
  return feature === undefined || FEATURES.some((own) => own === feature) ? COLS : LIMITS.side;
}

function topPaysOf({ rules }: TarotSpin, longestRun: number): TopPay[] {
  return rules.ids.flatMap((symbol, at) => {
    const pays = Array.from({ length: longestRun + 1 }, (_, run) => rules.payOf(at, run));
    const pay = Math.max(...pays);
    return pay > 0 ? [{ symbol, title: `${pays.indexOf(pay)} of ${symbol}`, pay }] : [];
  });
}
