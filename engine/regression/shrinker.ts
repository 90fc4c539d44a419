import { LIMITS } from "../declare/limits.ts";
import type { AnyForce } from "../events/force.ts";
import type { Turn } from "../events/turns.ts";
import { InputError } from "../input/errors.ts";
import type { PlayRound } from "../rules/commands.ts";
import type { OpenDraw } from "../rules/forcing.ts";
import { forcedBy, outcomeOf, steer, type Steered, type Value } from "../rules/steering.ts";
import type { Table } from "../rules/table.ts";
import { plainOutcome, rankedOutcomes, spreadOutcome } from "./plain.ts";

/** How much a shrink may play, in events and draws. It is no time, so that the result is the same on any machine. */
const FULL_EFFORT = 1_200_000;
/** Of a draw's outcomes, only so many of the likeliest are tried. */
const MOST_ALTERNATIVES = 16;

/** A draw, with a name that outlasts changes to the draws before it: where it is for a cell, it goes by that cell. */
interface Site {
  readonly draw: OpenDraw;
  readonly key: number;
  /** How many of its spin's draws had the same name and subject. */
  readonly repeat: number;
}

interface Candidate extends Steered {
  readonly sites: readonly Site[];
  /** Lower is plainer. The first number that differs decides. */
  readonly score: readonly number[];
}

/** What to try: outcomes for some draws. The others keep theirs, and new ones get the plainest. */
type Change = (site: Site) => number | undefined;

/** Ends a try that is growing, as one with endless retriggers would. */
const GROWING = new InputError("the round grew.");

/** For a key: more than the names that a game has, and than the columns or rows of a grid and one for none. */
const NAMES = 1_024;
const SIDES = 16;

/** Forces a round's draws towards the plainest outcomes, and keeps each change after which `holds` still does. */
export class Shrinker {
  private readonly table: Table;
  private readonly holds: (round: Turn) => boolean;
  private readonly effort: number;
  private best!: Candidate;
  private values = new Map<number, Value>();
  private readonly names = new Map<string, number>();
  private spent = 0;

  /** `holds` is true of the command's round. */
  constructor(table: Table, command: PlayRound, holds: (round: Turn) => boolean, effort = FULL_EFFORT) {
    this.table = table;
    this.holds = holds;
    this.effort = effort;
    const forced = forcedBy(command);
    this.keep(this.play(command, ({ draw }) => forced(draw) ?? draw.drawn, Infinity));
  }

  /** Yields how far it has come, from 0 to 1. */
  *shrink(): Generator<number, Pick<Steered, "command" | "events">> {
    for (let before: Candidate | undefined; before !== this.best;) {
      before = this.best;
      for (const [change, force] of this.tries()) {
        if (this.spent >= this.effort) return this.best;
        this.attempt(change, force);
        yield this.spent / this.effort;
      }
    }
    return this.best;
  }

  /** From the boldest to the finest. Each is made from the best round so far. */
  private *tries(): Generator<[Change, AnyForce?]> {
    yield* this.withoutParts();
    for (let spin = 0; spin <= this.lastSpin; spin++) yield* this.calming((draw) => draw.spin >= spin);
    for (let spin = this.lastSpin; spin > 0; spin--) yield* this.alone(spin);
    for (let spin = this.lastSpin; spin >= 0; spin--) yield* this.calming((draw) => draw.spin === spin);
    for (const groupOf of [nameOf, columnOf]) {
      for (const group of new Set(this.best.sites.map(({ draw }) => groupOf(draw)).reverse())) {
        yield* this.calming((draw) => groupOf(draw) === group);
      }
    }
    for (const { key, draw } of this.best.sites.toReversed()) {
      // A chequer is as quiet as cells get. Another draw's plainest outcome, such as a reel's first stop, may well win.
      if (draw.subject?.row !== undefined && outcomeOf(draw.odds, this.values.get(key)) === plainOutcome(draw))
        continue;
      for (const outcome of new Set([plainOutcome(draw), ...rankedOutcomes(draw.odds).slice(0, MOST_ALTERNATIVES)])) {
        if (!this.values.has(key) || outcomeOf(draw.odds, this.values.get(key)) === outcome) continue;
        yield [(site) => (site.key === key ? outcome : undefined)];
      }
    }
  }

  /** A painted grid hides its draws. In its place, they are given its symbols, and can then be changed one by one. */
  private *withoutParts(): Generator<[Change, AnyForce]> {
    for (const { spin, grid } of this.best.command.force?.grids ?? []) {
      const { grids = [], ...rest } = this.best.command.force!;
      const others = grids.filter((other) => other.spin !== spin);
      const painted: Change = ({ draw: { spin: own, subject, odds }, key }) =>
        own === spin && subject?.row !== undefined && !this.values.has(key)
          ? outcomeOf(odds, grid[subject.col]?.[subject.row])
          : undefined;
      for (const change of [painted, () => undefined])
        yield [change, { ...rest, ...(others.length > 0 && { grids: others }) }];
    }
    const { grids, draws, ...own } = this.best.command.force ?? {};
    if (Object.keys(own).length > 0)
      yield [
        ({ draw }) => (draw.spin === 0 ? plainOutcome(draw) : undefined),
        { ...(grids && { grids }), ...(draws && { draws }) },
      ];
  }

  private *calming(isAmong: (draw: OpenDraw) => boolean): Generator<[Change]> {
    for (const calm of [plainOutcome, spreadOutcome]) yield [({ draw }) => (isAmong(draw) ? calm(draw) : undefined)];
  }

  /** Makes one free spin the first, and all the others plain. Its grid may then be smaller, so each part of it is tried. */
  private *alone(spin: number): Generator<[Change]> {
    const { best, values } = this;
    const reach = (of: number, side: "col" | "row"): number =>
      Math.max(0, ...best.sites.map(({ draw }) => (draw.spin === of ? (draw.subject?.[side] ?? 0) : 0)));
    const [spareCols, spareRows] = [reach(spin, "col") - reach(0, "col"), reach(spin, "row") - reach(0, "row")];
    for (let right = 0; right <= Math.max(0, spareCols); right++) {
      for (let down = 0; down <= Math.max(0, spareRows) && best === this.best; down++) {
        yield [
          ({ draw, repeat }) => {
            const { name, subject, odds } = draw;
            if (draw.spin !== 1) return draw.spin === 0 ? undefined : plainOutcome(draw);
            const moved = subject?.row === undefined ? subject : { col: subject.col + right, row: subject.row + down };
            return outcomeOf(odds, values.get(this.keyOf(spin, name, moved, repeat))) ?? plainOutcome(draw);
          },
        ];
      }
    }
  }

  /** A number, as making a text for each draw would take longer than the round does. */
  private keyOf(spin: number, name: string, subject: OpenDraw["subject"], repeat: number): number {
    if (!this.names.has(name)) this.names.set(name, this.names.size);
    const turn = (repeat * (LIMITS.spins + 1) + spin) * NAMES + this.names.get(name)!;
    return (turn * SIDES + (subject?.col ?? SIDES - 1)) * SIDES + (subject?.row ?? SIDES - 1);
  }

  private get lastSpin(): number {
    return this.best.sites.at(-1)?.draw.spin ?? 0;
  }

  private attempt(change: Change, force = this.best.command.force): void {
    const { best, values } = this;
    const choose: Change = (site) =>
      change(site) ?? outcomeOf(site.draw.odds, values.get(site.key)) ?? plainOutcome(site.draw);
    let candidate: Candidate;
    try {
      candidate = this.play({ ...best.command, force }, choose, 2 * best.values.length + 100);
    } catch (error) {
      // The rules may refuse what is left of a force, or fail in another way than the one in question.
      if (error instanceof InputError) return;
      throw error;
    }
    const decides = candidate.score.findIndex((part, at) => part !== best.score[at]);
    if (decides >= 0 && candidate.score[decides]! < best.score[decides]! && this.holds(candidate.events)) {
      this.keep(candidate);
    }
  }

  private play(command: PlayRound, choose: Change, mostDraws: number): Candidate {
    const sites: Site[] = [];
    const taken = new Set<number>();
    let unplain = 0;
    const steered = steer(this.table, command, (draw) => {
      const { spin, name, subject, index } = draw;
      let repeat = subject ? 0 : index;
      let key = this.keyOf(spin, name, subject, repeat);
      while (taken.has(key)) key = this.keyOf(spin, name, subject, ++repeat);
      taken.add(key);
      this.spent++;
      if (sites.push({ draw, key, repeat }) > mostDraws) throw GROWING;
      const outcome = choose(sites.at(-1)!);
      if (!draw.overwritten && outcome !== plainOutcome(draw)) unplain++;
      return outcome;
    });
    this.spent += steered.events.length;
    return { ...steered, sites, score: [steered.events.length, command.force?.grids?.length ?? 0, unplain] };
  }

  private keep(candidate: Candidate): void {
    this.best = candidate;
    this.values = new Map(
      candidate.sites.flatMap(({ key, draw }, at) => (draw.overwritten ? [] : [[key, candidate.values[at]!] as const])),
    );
  }
}

function nameOf({ spin, name }: OpenDraw): string {
  return `${spin} ${name}`;
}

function columnOf(draw: OpenDraw): string {
  return `${nameOf(draw)} ${draw.subject?.col}`;
}
