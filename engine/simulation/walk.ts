// Plays every outcome of a round's draws once, which makes any small game exact with no help from it.
import { InputError } from "../input/errors.ts";
import { inlineJson } from "../input/format-json.ts";
import type { OpenDraw } from "../rules/forcing.ts";
import { valueOf, type ForcedDraw } from "../rules/steering.ts";
import type { Audit } from "./audit.ts";
import { Auditor } from "./auditor.ts";
import { betOf, spinFor, type Play } from "./play.ts";

export interface Walking {
  /** Which of the first draw's possible outcomes to follow, from 0. */
  readonly branch: number;
  /** The walk is given up at a round whose draws could fall in more ways than this. So it never has more rounds. */
  readonly most: number;
}

export interface Walked {
  readonly audit: Audit;
  /** How many the first draw has. */
  readonly branches: number;
}

/** A draw on the way to the round in play. */
interface Fork {
  readonly draw: OpenDraw;
  /** The places, in its odds, of the outcomes that have a weight. */
  readonly possible: readonly number[];
  readonly total: number;
  taken: number;
}

/** Undefined where the game has too many outcomes. */
export function walkRounds(play: Play, { branch, most }: Walking): Walked | undefined {
  const spin = spinFor(play);
  const auditor = (spin.watcher = new Auditor(spin, betOf(play), []));
  const forks: Fork[] = [];
  let [depth, chance, ways] = [0, 1, 1];
  spin.forcing = spin.forcingOf(undefined);
  spin.forcing.steerBy((draw) => {
    // The generator finishes a round that is given up, as always taking the first outcome might never end it.
    if (ways > most) return draw.drawn;
    const { possible, total, taken } = (forks[depth] ??= forkAt(draw, depth === 0 ? branch : 0));
    depth++;
    ways *= possible.length;
    chance *= draw.odds.weights[possible[taken]!]! / total;
    return draw.odds.outcomes[possible[taken]!]!;
  });

  do {
    [depth, chance, ways] = [0, 1, 1];
    try {
      if (auditor.endRound(spin.play(1), chance)) auditor.force = { draws: forks.map(forcedAt) };
    } catch (error) {
      if (ways <= most) throw withForce(spin.blame(error), forks.slice(0, depth));
    }
    if (ways > most) return undefined;
  } while (turnBack(forks));
  return { audit: auditor.audit, branches: forks[0]?.possible.length ?? 1 };
}

function forkAt(draw: OpenDraw, taken: number): Fork {
  const { weights } = draw.odds;
  const possible = [...weights.keys()].filter((at) => weights[at]! > 0);
  return { draw, possible, total: weights.reduce((sum, weight) => sum + weight), taken };
}

/** Takes the next outcome of the last draw that has one, and returns whether any had. The first draw stays. */
function turnBack(forks: Fork[]): boolean {
  for (; forks.length > 1; forks.pop()) {
    const last = forks.at(-1)!;
    if (++last.taken < last.possible.length) return true;
  }
  return false;
}

function forcedAt({ draw: { spin, name, index, odds }, possible, taken }: Fork): ForcedDraw {
  return { spin, name, index, value: valueOf(odds, odds.outcomes[possible[taken]!]!) };
}

/** The round's number alone would not lead back to a fault. */
function withForce(fault: unknown, forks: readonly Fork[]): unknown {
  if (fault instanceof InputError) fault.message += ` (under the force ${inlineJson({ draws: forks.map(forcedAt) })})`;
  return fault;
}
