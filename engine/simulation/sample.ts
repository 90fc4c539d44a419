import { LIMITS } from "../config/vocabulary.ts";
import type { Force } from "../events/force.ts";
import { NONE } from "../rules/board.ts";
import { wheelOf, type Wheel } from "../rules/draws.ts";
import { Forcing } from "../rules/forcing.ts";
import { playSpins } from "../rules/round.ts";
import type { Rulebook } from "../rules/rulebook.ts";
import { Stream } from "../rules/stream.ts";
import { hasFeature, isIn, layoutsOf, OTHER_TAROT, type Layout, type Stratum } from "./layouts.ts";
import { spinFor, type Play, type Span } from "./play.ts";
import { inRound } from "./refusal.ts";
import { Sum, type Moments } from "./sums.ts";

/** A round as it was sampled. With its force it can be played again. */
export interface ForcedRound {
  readonly win: number;
  readonly round: number;
  readonly force: Force;
}

/** The moments are of the win; with no feature, of what the wand adds to it, as the rest is known exactly. */
export interface Sample extends Moments {
  /** What the rounds cost to play, roughly: for each, its spins times the cells of its last grid. */
  readonly work: number;
  readonly largest: ForcedRound | undefined;
}

export const NO_SAMPLE: Sample = { rounds: 0, sum: 0n, squares: 0n, work: 0, largest: undefined };

/** No round has this many spins, so choosing a layout shares no draw with the round itself. */
const LAYOUT_SPIN = LIMITS.freeSpins + 1;
const FINEST_DRAW = 2 ** 21;

/** Plays each round with its tarots forced to a layout of the stratum, bystanders and all, chosen by its true odds. */
export function sampleRounds(play: Play, { from, count }: Span, stratum: Stratum): Sample {
  const spin = spinFor(play);
  const dealer = dealerOf(spin.rules, stratum);
  const [gains, losses, squares] = [new Sum(), new Sum(), new Sum()];
  let work = 0;
  let largest: ForcedRound | undefined;
  try {
    for (let round = from; round < from + count; round++) {
      const { force, forcing } = dealer.deal(play.seed, round);
      spin.forcing = forcing;
      const win = playSpins(spin, round);
      const sampled = stratum.feature ? win : win - spin.wins.total * spin.betPerLine;
      (sampled < 0 ? losses : gains).add(Math.abs(sampled));
      squares.addSquare(Math.abs(sampled));
      work += (spin.number + 1) * spin.board.size;
      if (!largest || win > largest.win) largest = { win, round, force };
    }
  } catch (error) {
    throw inRound(spin.round, error);
  }
  return { rounds: count, sum: gains.total - losses.total, squares: squares.total, work, largest };
}

/** `later` is of the rounds that follow those of `earlier`. */
export function addSamples(earlier: Sample, later: Sample): Sample {
  return {
    rounds: earlier.rounds + later.rounds,
    sum: earlier.sum + later.sum,
    squares: earlier.squares + later.squares,
    work: earlier.work + later.work,
    largest: (later.largest?.win ?? -1) > (earlier.largest?.win ?? -1) ? later.largest : earlier.largest,
  };
}

interface Deal {
  readonly force: Force;
  readonly forcing: Forcing;
}

const dealers = new WeakMap<Rulebook, Record<string, Dealer>>();

function dealerOf(rules: Rulebook, stratum: Stratum): Dealer {
  if (!dealers.has(rules)) dealers.set(rules, {});
  return (dealers.get(rules)![`${stratum.feature} ${stratum.threeOrMore}`] ??= new Dealer(rules, stratum));
}

/** Chooses each round's layout. */
class Dealer {
  private readonly rules: Rulebook;
  private readonly layouts: readonly Layout[];
  /** For each layout, its chance and those of all before it. */
  private readonly upTo: Float64Array;
  private readonly otherTarots: Wheel;
  /** Kept by layout, where the layout names all its tarots. */
  private readonly deals: (Deal | undefined)[];
  private readonly stream = new Stream();

  constructor(rules: Rulebook, stratum: Stratum) {
    this.rules = rules;
    this.layouts = layoutsOf(rules).filter((layout) => isIn(stratum, layout));
    let sum = 0;
    this.upTo = Float64Array.from(this.layouts, ({ chance }) => (sum += chance));
    this.deals = this.layouts.map(() => undefined);
    const { outcomes, weights } = rules.tarots;
    this.otherTarots = wheelOf(
      outcomes,
      weights.map((weight, at) => (hasFeature(rules, outcomes[at]!) ? 0 : weight)),
    );
  }

  deal(seed: number, round: number): Deal {
    this.stream.seed(seed, round, LAYOUT_SPIN);
    const at = this.chooseLayout();
    return this.deals[at] ?? this.newDeal(at);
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
        tarotType: this.rules.ids[tarot]!,
        columns: [...landed.keys()].filter((col) => landed[col] === tarot),
      }));
    const deal = { force: { tarots }, forcing: new Forcing(this.rules, { tarots }) };
    if (!kinds.includes(OTHER_TAROT)) this.deals[at] = deal;
    return deal;
  }
}
