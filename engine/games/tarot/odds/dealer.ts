import { LIMITS, NONE, Stream, wheelOf, type Dealer, type Wheel } from "../../../define/raw.ts";
import type { Force, TarotForcing } from "../base/forcing.ts";
import type { TarotSpin } from "../base/spin.ts";
import { TAROT_LIMITS } from "../constants.ts";
import { hasFeature, isIn, layoutsOf, OTHER_TAROT, type Layout, type TarotStratum } from "./layouts.ts";

const FINEST_DRAW = 2 ** 21;

interface Deal {
  readonly force: Force;
  readonly forcing: TarotForcing;
}

/** Forces each round's tarots to a layout of the stratum, bystanders and all, chosen by its true odds. */
export class LayoutDealer implements Dealer {
  private readonly spin: TarotSpin;
  private readonly hasFeature: boolean;
  /** No round of the game has this spin, so choosing a layout shares no draw with the round itself. */
  private readonly layoutSpin: number;
  private readonly layouts: readonly Layout[];
  /** For each layout, its chance and those of all before it. */
  private readonly upTo: Float64Array;
  private readonly otherTarots: Wheel;
  /** Kept by layout, where the layout names all its tarots. */
  private readonly deals: (Deal | undefined)[];
  private readonly stream = new Stream();

  constructor(spin: TarotSpin, stratum: TarotStratum) {
    this.spin = spin;
    this.hasFeature = stratum.feature !== undefined;
    this.layoutSpin = (spin.game.builtIn ? TAROT_LIMITS.freeSpins : LIMITS.spins) + 1;
    this.layouts = layoutsOf(spin).filter((layout) => isIn(stratum, layout));
    let sum = 0;
    this.upTo = Float64Array.from(this.layouts, ({ chance }) => (sum += chance));
    this.deals = this.layouts.map(() => undefined);
    const { outcomes, weights } = spin.rules.tarots;
    this.otherTarots = wheelOf(
      outcomes,
      weights.map((weight, at) => (hasFeature(spin, outcomes[at]!) ? 0 : weight)),
    );
  }

  deal(round: number): Force {
    this.stream.seed(this.spin.seed, round, this.layoutSpin);
    const at = this.chooseLayout();
    const { force, forcing } = this.deals[at] ?? this.newDeal(at);
    this.spin.forcing = forcing;
    return force;
  }

  /** With no feature, only what the wand adds is unknown. */
  exactWin(): number {
    return this.hasFeature ? 0 : this.spin.wins.total * this.spin.betPerLine;
  }

  private chooseLayout(): number {
    const { stream, upTo } = this;
    const fraction = (stream.below(FINEST_DRAW) + stream.below(FINEST_DRAW) / FINEST_DRAW) / FINEST_DRAW;
    const point = fraction * upTo[upTo.length - 1]!;
    let low = 0;
    for (let high = upTo.length - 1; low < high;) {
      const middle = (low + high) >>> 1;
      if (upTo[middle]! > point) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  private newDeal(at: number): Deal {
    const { lookup } = this.otherTarots;
    const kinds = this.layouts[at]!.tarots;
    const landed = kinds.map((kind) => (kind === OTHER_TAROT ? lookup[this.stream.below(lookup.length)]! : kind));
    const tarots = [...new Set(landed)]
      .filter((tarot) => tarot !== NONE)
      .map((tarot) => ({
        tarotType: this.spin.idOf(tarot),
        columns: [...landed.keys()].filter((col) => landed[col] === tarot),
      }));
    const deal = { force: { tarots }, forcing: this.spin.forcingOf({ tarots }) };
    if (!kinds.includes(OTHER_TAROT)) this.deals[at] = deal;
    return deal;
  }
}
