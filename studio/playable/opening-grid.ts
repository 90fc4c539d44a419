import { InputError } from "../../engine/input/index.ts";
import { tableFor, vocabularyOf, type Playable } from "../../engine/log/index.ts";
import { costOf, type Ruleset } from "../../engine/rules/index.ts";
import { evolveAll, initialState, type State } from "../../engine/state/index.ts";

const MOST_TRIES = 50;

/** What stands on the reels before the first spin: a plain losing round of another seed, so it foretells nothing. */
export function openingGrid({ header, seed }: Playable, game: Ruleset): State["grid"] | undefined {
  const vocabulary = vocabularyOf(header, game);
  const start = { ...header.start, balance: costOf(header.config, 1) };
  const table = tableFor(header, game, start);
  try {
    for (let round = 1; round <= MOST_TRIES; round++) {
      const turn = table.preview({ type: "PlayRound", seed: ~seed >>> 0, round, betPerLine: 1 });
      const { grid, round: played } = evolveAll(initialState(start, vocabulary), turn, vocabulary);
      const isPlain = played!.win === 0 && !turn.some(({ type }) => type === "FeatureTriggered");
      if (isPlain || round === MOST_TRIES) return grid;
    }
  } catch (error) {
    // A fault in a round that nobody plays must not keep the game from opening.
    if (!(error instanceof InputError)) throw error;
  }
  return undefined;
}
