import { formatNumber } from "../events/wording.ts";
import { InputError, quote } from "../input/errors.ts";
import type { Figure } from "../rules/contract.ts";
import type { RawSpin, SpinWatcher } from "../rules/spin.ts";
import { betOf, spinFor, type Play, type Span } from "./play.ts";
import { inRound } from "./refusal.ts";
import { Sum } from "./sums.ts";

/** Where the bins of winning rounds start, in bets. The bin before them all holds the rounds that win nothing. */
export const BIN_STARTS = [0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000] as const;
const LAST_START = BIN_STARTS.at(-1)!;

/** A winning round's bin, by its win in whole bets. */
const BINS = Uint8Array.from({ length: LAST_START + 1 }, (_, bets) => BIN_STARTS.findLastIndex((at) => at <= bets) + 1);

/** A round's bin. */
export function binOf(win: number, bet: number): number {
  return win === 0 ? 0 : BINS[Math.min(win / bet, LAST_START) | 0]!;
}

/** A win of fewer credits is small. */
const SMALL_WINS = 4_096;

const LARGEST_KEPT = 10;

/** Of one figure. A rule that tallied every win would otherwise fill the memory. */
const MOST_CASES = 1_000;

/** Rounds that have something in common. */
export interface Group {
  readonly rounds: number;
  readonly win: bigint;
  /** The first of them. */
  readonly first: number | null;
}

export const NO_GROUP: Group = { rounds: 0, win: 0n, first: null };

/** The rounds that a game's rules counted under one of its figures, and under each of its cases. */
interface FigureTally {
  readonly id: string;
  readonly all: Group;
  readonly cases: ReadonlyMap<string | number, Group>;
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
  /** In the game's order, with the whole win of each round that triggered it. */
  readonly features: readonly Group[];
  /** The rounds that triggered any, each once. */
  readonly anyFeature: Group;
  /** In the config's order, with what the symbol paid, feature multipliers included and the wand left out. */
  readonly symbols: readonly Group[];
  /** What events paid without naming a symbol. */
  readonly noSymbol: Group;
  /** The rounds that reached `maxWin`, with what it took off them. */
  readonly capped: Group;
  /** In the game's order. */
  readonly figures: readonly FigureTally[];
  /** Largest first, and of equal wins the earlier. */
  readonly largest: readonly RoundWin[];
}

export function tallyRounds(play: Play, { from, count }: Span): Tally {
  const spin = spinFor(play);
  const counter = (spin.watcher = new Counter(play));
  try {
    counter.play(spin, from, count);
  } catch (error) {
    throw inRound(spin.round, spin.blame(error));
  }
  return counter.tally(count);
}

/** `later` is of the rounds that follow those of `earlier`. */
export function addTallies(earlier: Tally, later: Tally): Tally {
  const add = (key: "bins" | "features" | "symbols"): Group[] =>
    earlier[key].map((group, at) => addGroups(group, later[key][at]!));
  return {
    rounds: earlier.rounds + later.rounds,
    squares: earlier.squares + later.squares,
    bins: add("bins"),
    features: add("features"),
    symbols: add("symbols"),
    anyFeature: addGroups(earlier.anyFeature, later.anyFeature),
    noSymbol: addGroups(earlier.noSymbol, later.noSymbol),
    capped: addGroups(earlier.capped, later.capped),
    figures: earlier.figures.map((figure, at) => addFigures(figure, later.figures[at]!)),
    largest: largestOf([...earlier.largest, ...later.largest]),
  };
}

function addGroups(earlier: Group, { rounds, win, first }: Group): Group {
  return { rounds: earlier.rounds + rounds, win: earlier.win + win, first: earlier.first ?? first };
}

function addFigures(earlier: FigureTally, later: FigureTally): FigureTally {
  const cases = new Map(earlier.cases);
  for (const [key, group] of later.cases) cases.set(key, addGroups(cases.get(key) ?? NO_GROUP, group));
  if (cases.size > MOST_CASES) {
    throw new InputError(
      `the figure ${earlier.id} has more than ${formatNumber(MOST_CASES)} cases. Tally ranges instead.`,
    );
  }
  return { id: earlier.id, all: addGroups(earlier.all, later.all), cases };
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

  /** So many more rounds, later than the first, that each won this. */
  repeat(win: number, rounds: number): void {
    this.addTimes(win, rounds);
    this.rounds += rounds;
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
  /** By a small win, its rounds. Only the first of them is in `bins` and `squares`, until the tally is made. */
  private readonly sightings = new Float64Array(SMALL_WINS);
  private readonly features: ReadonlyMap<string, Count>;
  private readonly anyFeature = new Count();
  private readonly symbols: readonly Count[];
  private readonly noSymbol = new Count();
  private readonly cut = new Count();
  private readonly figures: ReadonlyMap<string, { readonly all: Count; readonly cases: Map<string | number, Count> }>;
  /** What this round has been tallied under. Its win is not known until it ends. */
  private readonly tallies: Count[] = [];
  private largest: RoundWin[] = [];
  /** What a win must beat to be among the largest. */
  private toBeat = 0;

  constructor(play: Play) {
    this.bet = betOf(play);
    this.symbols = counts(play.config.symbols.length);
    this.features = new Map(play.game.features.map(({ id }) => [id, new Count()]));
    this.figures = new Map(play.game.figures.map(({ id }) => [id, { all: new Count(), cases: new Map() }]));
  }

  play(spin: RawSpin, from: number, count: number): void {
    for (let done = 0; done < count; done++) {
      const round = from + done;
      const win = spin.play(round);
      // Most wins are small and have been seen before. Counting those is quicker than sorting each into its bin.
      if (win < SMALL_WINS && this.sightings[win]! > 0) this.sightings[win]!++;
      else this.noteWin(round, win);
      if (win > this.toBeat) this.noteLarge(round, win);
      if (spin.triggered.length + this.tallies.length > 0) this.noteKinds(spin, win);
    }
  }

  symbolPaid(round: number, symbol: number, credits: number): void {
    (this.symbols[symbol] ?? this.noSymbol).note(round, credits);
  }

  capped(round: number, credits: number): void {
    this.cut.note(round, credits);
  }

  tallied({ id }: Figure, of: string | number): void {
    if (typeof of !== "string" && !Number.isFinite(of)) {
      throw new RangeError(`a case of the figure ${id} must be a text or a number, not ${quote(of)}.`);
    }
    const { all, cases } = this.figures.get(id)!;
    if (!cases.has(of)) cases.set(of, new Count());
    for (const count of [all, cases.get(of)!]) if (!this.tallies.includes(count)) this.tallies.push(count);
  }

  tally(rounds: number): Tally {
    this.sightings.forEach((seen, win) => seen > 1 && this.noteRepeats(win, seen - 1));
    const groups = (list: readonly Count[]): Group[] => list.map(({ group }) => group);
    return {
      rounds,
      squares: this.squares.total,
      bins: groups(this.bins),
      features: groups([...this.features.values()]),
      anyFeature: this.anyFeature.group,
      symbols: groups(this.symbols),
      noSymbol: this.noSymbol.group,
      capped: this.cut.group,
      figures: [...this.figures].map(([id, { all, cases }]) => ({
        id,
        all: all.group,
        cases: new Map([...cases].map(([key, { group }]) => [key, group])),
      })),
      largest: this.largest,
    };
  }

  private noteWin(round: number, win: number): void {
    this.bins[binOf(win, this.bet)]!.note(round, win);
    this.squares.addSquare(win);
    if (win < SMALL_WINS) this.sightings[win] = 1;
  }

  private noteRepeats(win: number, rounds: number): void {
    this.bins[binOf(win, this.bet)]!.repeat(win, rounds);
    this.squares.addTimes(win * win, rounds);
  }

  private noteLarge(round: number, win: number): void {
    this.largest = largestOf([...this.largest, { win, round }]);
    this.toBeat = this.largest[LARGEST_KEPT - 1]?.win ?? 0;
  }

  private noteKinds({ triggered, round }: RawSpin, win: number): void {
    if (triggered.length > 0) this.anyFeature.note(round, win);
    for (const id of triggered) this.features.get(id)!.note(round, win);
    for (const count of this.tallies) count.note(round, win);
    this.tallies.length = 0;
  }
}
