import { COLS, FEATURES } from "../config/vocabulary.ts";
import { playSpins } from "../rules/round.ts";
import type { Spin, SpinWatcher } from "../rules/spin.ts";
import { betOf, spinFor, type Play, type Span } from "./play.ts";
import { inRound } from "./refusal.ts";
import { Sum } from "./sums.ts";

/** Where the bins of winning rounds start, in bets. The bin before them all holds the rounds that win nothing. */
export const BIN_STARTS = [0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000] as const;
const LAST_START = BIN_STARTS.at(-1)!;

/** A winning round's bin, by its win in whole bets. */
const BINS = Uint8Array.from({ length: LAST_START + 1 }, (_, bets) => BIN_STARTS.findLastIndex((at) => at <= bets) + 1);

const LARGEST_KEPT = 10;

/** Rounds that have something in common. */
export interface Group {
  readonly rounds: number;
  readonly win: bigint;
  /** The first of them. */
  readonly first: number | null;
}

export interface RoundWin {
  readonly win: number;
  readonly round: number;
}

/** What some rounds in a row came to. It is exact, so tallies add up to the same however the rounds were shared out. */
export interface Tally {
  readonly rounds: number;
  /** The sum of each round's win squared. */
  readonly squares: bigint;
  readonly bins: readonly Group[];
  /** In the order of FEATURES, with the whole win of each round that triggered it. */
  readonly features: readonly Group[];
  /** In the config's order, with what the symbol paid, feature multipliers included and the wand left out. */
  readonly symbols: readonly Group[];
  /** Death's rounds, by how often the grid grew. */
  readonly growths: readonly Group[];
  /** Largest first, and of equal wins the earlier. */
  readonly largest: readonly RoundWin[];
}

export function tallyRounds(play: Play, { from, count }: Span): Tally {
  const spin = spinFor(play);
  const counter = (spin.watcher = new Counter(play));
  try {
    counter.play(spin, from, count);
  } catch (error) {
    throw inRound(spin.round, error);
  }
  return counter.tally(count);
}

/** `later` is of the rounds that follow those of `earlier`. */
export function addTallies(earlier: Tally, later: Tally): Tally {
  const add = (key: "bins" | "features" | "symbols" | "growths"): Group[] =>
    earlier[key].map((group, at) => {
      const { rounds, win, first } = later[key][at]!;
      return { rounds: group.rounds + rounds, win: group.win + win, first: group.first ?? first };
    });
  return {
    rounds: earlier.rounds + later.rounds,
    squares: earlier.squares + later.squares,
    bins: add("bins"),
    features: add("features"),
    symbols: add("symbols"),
    growths: add("growths"),
    largest: largestOf([...earlier.largest, ...later.largest]),
  };
}

function largestOf(wins: RoundWin[]): RoundWin[] {
  return wins.sort((a, b) => b.win - a.win || a.round - b.round).slice(0, LARGEST_KEPT);
}

/** A group as it is counted. A round may add to it more than once. */
class Count extends Sum {
  private rounds = 0;
  private first = 0;
  private last = 0;

  note(round: number, win: number): void {
    this.add(win);
    if (round === this.last) return;
    if (this.rounds++ === 0) this.first = round;
    this.last = round;
  }

  get group(): Group {
    return { rounds: this.rounds, win: this.total, first: this.rounds > 0 ? this.first : null };
  }
}

function counts(length: number): Count[] {
  return Array.from({ length }, () => new Count());
}

class Counter implements SpinWatcher {
  private readonly bet: number;
  private readonly squares = new Sum();
  private readonly bins = counts(BIN_STARTS.length + 1);
  private readonly features = counts(FEATURES.length);
  private readonly symbols: readonly Count[];
  private readonly growths: readonly Count[];
  private largest: RoundWin[] = [];
  /** What a win must beat to be among the largest. */
  private toBeat = 0;

  constructor(play: Play) {
    this.bet = betOf(play);
    this.symbols = counts(play.config.symbols.length);
    this.growths = counts(play.config.features.death.thresholds.length + 1);
  }

  play(spin: Spin, from: number, count: number): void {
    for (let done = 0; done < count; done++) {
      const round = from + done;
      const win = playSpins(spin, round);
      if (win === 0) this.bins[0]!.note(round, 0);
      else this.noteWin(round, win);
      if (spin.feature !== undefined) this.noteFeature(spin, win);
    }
  }

  spinWon({ wins, round, betPerLine }: Spin, multiplier: number): void {
    for (let at = 0; at < wins.awardCount; at++) {
      const { symbol, pay } = wins.awardAt(at);
      this.symbols[symbol]!.note(round, pay * betPerLine * multiplier);
    }
  }

  tally(rounds: number): Tally {
    const groups = (list: readonly Count[]): Group[] => list.map(({ group }) => group);
    return {
      rounds,
      squares: this.squares.total,
      bins: groups(this.bins),
      features: groups(this.features),
      symbols: groups(this.symbols),
      growths: groups(this.growths),
      largest: this.largest,
    };
  }

  private noteWin(round: number, win: number): void {
    this.bins[BINS[Math.min(win / this.bet, LAST_START) | 0]!]!.note(round, win);
    this.squares.addSquare(win);
    if (win > this.toBeat) this.noteLarge(round, win);
  }

  private noteLarge(round: number, win: number): void {
    this.largest = largestOf([...this.largest, { win, round }]);
    this.toBeat = this.largest[LARGEST_KEPT - 1]?.win ?? 0;
  }

  private noteFeature({ feature, round, board }: Spin, win: number): void {
    this.features[FEATURES.indexOf(feature!)]!.note(round, win);
    if (feature === "DEATH") this.growths[board.cols - COLS]!.note(round, win);
  }
}
