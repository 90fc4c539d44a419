import { FeatureTriggered, ModeEntered, ModeExited } from "../events/kernel.ts";
import type { Turn } from "../events/turns.ts";
import { matchesIn } from "../pattern/match.ts";
import type { Pattern } from "../pattern/pattern.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { RawSpin } from "../rules/spin.ts";
import { Table } from "../rules/table.ts";
import { spinFor, startFor, type Play, type Span } from "./play.ts";
import { inRound, refusalOf, type Refusal } from "./refusal.ts";

export interface Search {
  readonly pattern?: Pattern | undefined;
  /** A module whose default export is an invariant. A round must then fail that too. */
  readonly invariantUrl?: string | undefined;
  readonly limit: number;
}

export interface Matches {
  readonly rounds: readonly number[];
  /** What ended the search early. It matters only if the rounds before it were not enough. */
  readonly refusal?: Refusal;
}

/**
 * The first `limit` rounds of a span in which any pattern matches, and of which `fails` is true.
 * Each is played as the first of a log, so that no round depends on those that its worker played before.
 */
export function searchRounds(
  play: Play,
  { from, count }: Span,
  pattern: Pattern | undefined,
  limit: number,
  fails: (round: Turn) => boolean = () => true,
): Matches {
  const { game, config, seed, betPerLine, buy, force } = play;
  const table = new Table(game, config, startFor(play, 1));
  // Most rounds trigger nothing, and playing one unrecorded tells so in a third of the time.
  const scout = pattern && needsFeature(game, pattern) && !force && !buy ? spinFor(play) : undefined;
  const found: number[] = [];
  for (let done = 0; done < count && found.length < limit; done++) {
    const round = from + done;
    try {
      if (scout && !triggers(scout, round)) continue;
      const turn = table.preview({ type: "PlayRound", seed, round, betPerLine, buy, force });
      if ((!pattern || matchesIn(pattern, turn).length > 0) && fails(turn)) found.push(round);
    } catch (error) {
      return { rounds: found, refusal: refusalOf(inRound(round, error)) };
    }
  }
  return { rounds: found };
}

/** That a feature lists an event proves nothing, as the game's own loop may emit it too. Only the game can vouch for more. */
export function needsFeature({ afterTrigger = [] }: Ruleset, { steps }: Pattern): boolean {
  const types = [FeatureTriggered.type, ModeEntered.type, ModeExited.type, ...afterTrigger];
  return steps.some((step) => step.every(({ type }) => types.includes(type)));
}

function triggers(scout: RawSpin, round: number): boolean {
  try {
    scout.play(round);
  } catch (error) {
    throw scout.blame(error);
  }
  return scout.triggered.length > 0;
}
