import type { Position } from "../../../define/index.ts";
import { countWheel, firstBits, LIMITS, wheelOf, type Tier, type Wheel } from "../../../define/raw.ts";
import type { TarotConfig } from "../config/fields.ts";
import { picturesOf } from "../config/pools.ts";
import { payOf } from "../config/symbols.ts";
import { CHANCE_SCALE } from "../constants.ts";
import { madeOnce } from "../settings.ts";
import { lineCellsOf, lineSetsOf, type LineSet } from "./paylines.ts";

const PAY_STRIDE = LIMITS.side + 1;

/** A config as the integers and lookup tables that the rules play from. */
export class Rulebook {
  readonly config: TarotConfig;
  readonly ids: readonly string[];
  /** As bits. */
  readonly everySymbol: number;
  readonly wild: number;
  readonly lows: readonly number[];
  readonly paysLines: boolean;
  /** The tarot chance, out of CHANCE_SCALE. */
  readonly tarotChance: number;
  readonly lineSets: readonly LineSet[];
  readonly lineCells: readonly (readonly (readonly Position[])[])[];
  readonly reels: Wheel;
  readonly tarots: Wheel;
  readonly tarotCounts: Wheel;
  readonly premiums: Wheel;
  private readonly pays: readonly number[];

  constructor(config: TarotConfig) {
    const { symbols, tarots, paylines, pools } = config;
    this.config = config;
    this.ids = symbols.map(({ id }) => id);
    this.everySymbol = firstBits(symbols.length);
    this.wild = symbols.findIndex(({ tier }) => tier === "WILD");
    this.lows = this.symbolsOf("LOW");
    this.paysLines = config.paySystem === "lines";
    this.tarotChance = Math.round((tarots.chancePercent * CHANCE_SCALE) / 100);
    this.pays = Array.from({ length: symbols.length * PAY_STRIDE }, (_, at) =>
      payOf(symbols[Math.floor(at / PAY_STRIDE)]!, at % PAY_STRIDE),
    );
    this.lineSets = lineSetsOf(paylines);
    this.lineCells = lineCellsOf(paylines);

    this.reels = this.byWeight("WILD", "LOW", "PREMIUM");
    this.tarots = this.byWeight("TAROT");
    this.tarotCounts = countWheel(tarots.countWeights);
    const pictures = picturesOf(pools, symbols);
    const premiums = this.symbolsOf("PREMIUM").filter((symbol) => !pictures.includes(this.ids[symbol]!));
    this.premiums = wheelOf(premiums, new Array<number>(premiums.length).fill(1), this.ids);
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

  byWeight(...tiers: Tier[]): Wheel {
    const symbols = this.symbolsOf(...tiers);
    const weights = symbols.map((symbol) => this.config.symbols[symbol]!.baseWeight);
    return wheelOf(symbols, weights, this.ids);
  }
}

/** The rulebook of a checked config. */
export const rulebookOf = madeOnce((config: TarotConfig) => new Rulebook(config));
