import type { Config } from "../config/schema.ts";
import { payOf } from "../config/symbols.ts";
import { BOND_TIERS, CHANCE_SCALE, MAX_COLS, tarotOf, type Feature, type Tier } from "../config/vocabulary.ts";
import type { Position } from "../events/types.ts";
import { firstBits } from "./bits.ts";
import { countWheel, wheelOf, type Wheel } from "./draws.ts";
import { lineCellsOf, lineSetsOf, type LineSet } from "./paylines.ts";

const PAY_STRIDE = MAX_COLS + 1;

/** A config as the integers and lookup tables that the rules play from. */
export class Rulebook {
  readonly config: Config;
  readonly ids: readonly string[];
  /** As bits. */
  readonly everySymbol: number;
  readonly wild: number;
  readonly paysLines: boolean;
  /** The tarot chance, out of CHANCE_SCALE. */
  readonly tarotChance: number;
  /** The features that are on, in priority order. */
  readonly triggers: readonly { readonly feature: Feature; readonly tarot: number }[];
  readonly lineSets: readonly LineSet[];
  readonly lineCells: readonly (readonly (readonly Position[])[])[];
  readonly reels: Wheel;
  readonly tarots: Wheel;
  readonly tarotCounts: Wheel;
  readonly premiums: Wheel;
  readonly mysteries: Wheel;
  readonly bondTiers: Wheel;
  /** By the outcome of `bondTiers`. */
  readonly bonds: readonly Wheel[];
  readonly wildCounts: { readonly two: Wheel; readonly threeOrMore: Wheel };
  private readonly pays: readonly number[];

  constructor(config: Config) {
    const { symbols, tarots, features, paylines } = config;
    this.config = config;
    this.ids = symbols.map(({ id }) => id);
    this.everySymbol = firstBits(symbols.length);
    this.wild = symbols.findIndex(({ tier }) => tier === "WILD");
    this.paysLines = config.paySystem === "lines";
    this.tarotChance = Math.round((tarots.chancePercent * CHANCE_SCALE) / 100);
    this.triggers = tarots.priority.map((feature) => ({ feature, tarot: this.ids.indexOf(tarotOf(feature)) }));
    this.pays = Array.from({ length: symbols.length * PAY_STRIDE }, (_, at) =>
      payOf(symbols[Math.floor(at / PAY_STRIDE)]!, at % PAY_STRIDE),
    );
    this.lineSets = lineSetsOf(paylines);
    this.lineCells = lineCellsOf(paylines);

    this.reels = this.byWeight("WILD", "LOW", "PREMIUM");
    this.tarots = this.byWeight("TAROT");
    this.mysteries = this.byWeight("WILD", "LOW", "PREMIUM", "TAROT");
    this.bonds = BOND_TIERS.map((tier) => this.byWeight(tier));
    this.tarotCounts = countWheel(tarots.countWeights);
    const premiums = this.symbolsOf("PREMIUM");
    this.premiums = wheelOf(premiums, new Array<number>(premiums.length).fill(1), this.ids);
    const tiers = BOND_TIERS.map((_, at) => at).filter((at) => this.bonds[at]!.lookup.length > 0);
    const tierWeights = tiers.map((at) => features.lovers.bondTierWeights[BOND_TIERS[at]!]);
    this.bondTiers = wheelOf(tiers, tierWeights, BOND_TIERS);
    this.wildCounts = {
      two: countWheel(features.fool.two.wildWeights),
      threeOrMore: countWheel(features.fool.threeOrMore.wildWeights),
    };
  }

  /** What a run pays, in line bets. */
  payOf(symbol: number, run: number): number {
    return this.pays[symbol * PAY_STRIDE + run]!;
  }

  tierOf(symbol: number): Tier {
    return this.config.symbols[symbol]!.tier;
  }

  private symbolsOf(...tiers: Tier[]): number[] {
    return this.ids.map((_, symbol) => symbol).filter((symbol) => tiers.includes(this.tierOf(symbol)));
  }

  private byWeight(...tiers: Tier[]): Wheel {
    const symbols = this.symbolsOf(...tiers);
    const weights = symbols.map((symbol) => this.config.symbols[symbol]!.baseWeight);
    return wheelOf(symbols, weights, this.ids);
  }
}

const rulebooks = new WeakMap<Config, Rulebook>();

/** The rulebook of a checked config, made once. */
export function rulebookOf(config: Config): Rulebook {
  if (!rulebooks.has(config)) rulebooks.set(config, new Rulebook(config));
  return rulebooks.get(config)!;
}
