import type { Turn } from "../../../engine/events/index.ts";
import { newHeader } from "../../../engine/log/index.ts";
import { matchesIn, type Pattern } from "../../../engine/pattern/index.ts";
import { startFor, type Example, type Play } from "../../../engine/simulation/index.ts";
import { Replay } from "../../playback/replay.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Rules } from "../project/rules.svelte.ts";

/** Plays simulated rounds again, recorded this time, and opens them as one replay. It opens on the pattern's match. */
export async function openRounds(
  { desk, rules }: { readonly desk: Desk; readonly rules: Rules },
  play: Play,
  examples: readonly Example[],
  label: string,
  pattern?: Pattern,
): Promise<void> {
  const { game, config, seed, betPerLine } = play;
  const empty = new Replay(newHeader(game, config, startFor(play, examples.length)));
  const turns = await rules.play(
    empty,
    examples.map(({ round, force = play.force }) => ({ type: "PlayRound", seed, round, betPerLine, force })),
  );
  await desk.add(desk.withSheetInUse(empty.append(turns)), label, openingOf(turns[0]!, pattern));
}

/** Without a match: the trigger, or else the paid spin with its wins. */
function openingOf(turn: Turn, pattern: Pattern | undefined): number {
  const match = pattern && matchesIn(pattern, turn)[0];
  return (match ?? turn.find(({ type }) => type === "FeatureTriggered" || type === "SpinSettled")!).seq;
}
