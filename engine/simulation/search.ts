import type { EventType } from "../events/types.ts";
import { matchesIn } from "../pattern/match.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { playSpins } from "../rules/round.ts";
import { Table } from "../rules/table.ts";
import { spinFor, startFor, type Play, type Span } from "./play.ts";
import { inRound, refusalOf, type Refusal } from "./refusal.ts";

/** Events that come only once a feature has triggered. One that is missing here is found all the same, more slowly. */
const AFTER_A_TRIGGER: ReadonlySet<string> = new Set<EventType>([
  ...(["FeatureTriggered", "TriggerSuppressed", "TarotRemoved", "CellRevealed", "MultiplierApplied"] as const),
  ...(["WildsRolled", "LowChosen", "BondChosen", "AnchorPlaced", "BoxFormed", "CellConverted"] as const),
  ...(["ModeEntered", "ModeExited", "CoverPlaced", "CoverRemoved", "MysteryChosen", "CoverFlipped"] as const),
  ...(["ClusterFound", "SlashesRolled", "ClusterSlashed", "ReapAdded", "CellRefilled", "GridExpanded"] as const),
]);

export interface Matches {
  readonly rounds: readonly number[];
  /** What ended the search early. It matters only if the rounds before it were not enough. */
  readonly refusal?: Refusal;
}

/**
 * The first `limit` rounds of a span in which the pattern matches.
 * Each is played as the first of a log, so that no round depends on those that its worker played before.
 */
export function searchRounds(play: Play, { from, count }: Span, pattern: Pattern, limit: number): Matches {
  const { config, seed, betPerLine, force } = play;
  const table = new Table(config, startFor(play, 1));
  // Most rounds trigger nothing, and playing one unrecorded tells so in a third of the time.
  const needsFeature = pattern.steps.some((step) => step.every(({ type }) => AFTER_A_TRIGGER.has(type)));
  const scout = needsFeature && !force ? spinFor({ config, seed, betPerLine }) : undefined;
  const found: number[] = [];
  for (let done = 0; done < count && found.length < limit; done++) {
    const round = from + done;
    try {
      if (scout) playSpins(scout, round);
      if (scout && !scout.feature) continue;
      const turn = table.preview({ type: "PlayRound", seed, round, betPerLine, force });
      if (matchesIn(pattern, turn).length > 0) found.push(round);
    } catch (error) {
      return { rounds: found, refusal: refusalOf(inRound(round, error)) };
    }
  }
  return { rounds: found };
}
