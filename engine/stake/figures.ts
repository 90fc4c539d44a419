import { BET } from "./book.ts";

/** What a lookup table comes to, as Stake's own check reports it. Wins are in bets, and rates are fractions. */
export interface TableFigures {
  readonly rtp: number;
  readonly hitRate: number;
  /** Of a round's win. */
  readonly deviation: number;
  readonly largest: { readonly win: number; readonly chance: number };
  /** The chance and the return of each size of win: none, and then up to each of `WIN_BOUNDS`. */
  readonly bands: readonly { readonly chance: number; readonly rtp: number }[];
}

/** Each band of wins is below its bound, in bets. */
export const WIN_BOUNDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1_000, 5_000, Infinity] as const;

/** Adds up a table row by row. */
export class Weighing {
  weight = 0;
  private squares = 0;
  private largest = { win: 0, weight: 0 };
  private readonly bands = [0, ...WIN_BOUNDS].map(() => ({ weight: 0, won: 0 }));

  add(weight: number, payout: number): void {
    if (weight === 0) return;
    const win = payout / BET;
    const band = this.bands[win === 0 ? 0 : 1 + WIN_BOUNDS.findIndex((bound) => win < bound)]!;
    this.weight += weight;
    this.squares += weight * win * win;
    band.weight += weight;
    band.won += weight * win;
    if (win > this.largest.win) this.largest = { win, weight: 0 };
    if (win === this.largest.win) this.largest.weight += weight;
  }

  /** `cost` is the mode's, in bets. Undefined while nothing has any weight. */
  figures(cost: number): TableFigures | undefined {
    const { weight, largest } = this;
    if (weight === 0) return undefined;
    const mean = this.bands.reduce((sum, { won }) => sum + won, 0) / weight;
    return {
      rtp: mean / cost,
      hitRate: 1 - this.bands[0]!.weight / weight,
      deviation: Math.sqrt(Math.max(0, this.squares / weight - mean ** 2)),
      largest: { win: largest.win, chance: largest.weight / weight },
      bands: this.bands.map((band) => ({ chance: band.weight / weight, rtp: band.won / weight / cost })),
    };
  }
}
