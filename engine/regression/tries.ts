import type { AnyForce } from "../events/force.ts";
import type { PlayRound } from "../rules/commands.ts";
import type { OpenDraw } from "../rules/forcing.ts";
import { outcomeOf, type Value } from "../rules/steering.ts";
import { plainOutcome, rankedOutcomes, spreadOutcome } from "./plain.ts";
import type { Site, Sites } from "./sites.ts";

/** Of a draw's outcomes, only so many of the likeliest are tried. */
const MOST_ALTERNATIVES = 16;

/** The plainest round so far. */
export interface Best {
  readonly command: PlayRound;
  readonly sites: readonly Site[];
  /** What each draw gave, by its site's key. One that was painted over has none. */
  readonly bySite: ReadonlyMap<number, Value>;
}

/** What to try: outcomes for some draws. The others keep theirs, and new ones get the plainest. */
export type Change = (site: Site) => number | undefined;

/** The changes that may make a round plainer, some with the force to try them under. */
export class Tries {
  private readonly sites: Sites;
  private readonly bestNow: () => Best;

  constructor(sites: Sites, bestNow: () => Best) {
    this.sites = sites;
    this.bestNow = bestNow;
  }

  /** From the boldest to the finest. Each is made from the best round so far. */
  *[Symbol.iterator](): Generator<[Change, AnyForce?]> {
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
      if (draw.subject?.row !== undefined && outcomeOf(draw.odds, this.best.bySite.get(key)) === plainOutcome(draw))
        continue;
      for (const outcome of new Set([plainOutcome(draw), ...rankedOutcomes(draw.odds).slice(0, MOST_ALTERNATIVES)])) {
        if (!this.best.bySite.has(key) || outcomeOf(draw.odds, this.best.bySite.get(key)) === outcome) continue;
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
        own === spin && subject?.row !== undefined && !this.best.bySite.has(key)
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
    const { best } = this;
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
            return outcomeOf(odds, best.bySite.get(this.sites.keyOf(spin, name, moved, repeat))) ?? plainOutcome(draw);
          },
        ];
      }
    }
  }

  private get best(): Best {
    return this.bestNow();
  }

  private get lastSpin(): number {
    return this.best.sites.at(-1)?.draw.spin ?? 0;
  }
}

function nameOf({ spin, name }: OpenDraw): string {
  return `${spin} ${name}`;
}

function columnOf(draw: OpenDraw): string {
  return `${nameOf(draw)} ${draw.subject?.col}`;
}
