import { ofType, type Turn } from "../../engine/events/index.ts";
import type { Ruleset } from "../../engine/rules/index.ts";
import { emptyReplay } from "../models/replays/desk.svelte.ts";
import type { Studio } from "./studio.svelte.ts";

/** What a first visit opens on: every feature once. Where the rules can't play that, the replay stays empty. */
export async function openTour({ desk, notices, rules }: Studio, game: Ruleset): Promise<void> {
  const { title, seed, forces, opensOn, after } = game.tour ?? tourOf(game);
  const empty = emptyReplay(game, game.config);
  const commands = forces.map(
    (force, at) => ({ type: "PlayRound", seed, round: at + 1, betPerLine: 1, force }) as const,
  );
  const affordable = commands.slice(0, Math.floor(game.config.startBalance / game.config.lineBets));
  let turns: Turn[] = [];
  // Not by `attempt`, which would clear the word of a link that has just failed to open.
  try {
    if (!rules.mayHang(game)) turns = await rules.play(empty, affordable);
  } catch (error) {
    notices.fail(error);
  }
  const first = (game.tour ? undefined : roundOfNewest(game, turns)) ?? turns[0] ?? [];
  const from = first.find(({ type }) => type === after)?.seq ?? 0;
  const opening = first.find(({ type, seq }) => type === opensOn && seq > from);
  // Only a game's own tour knows that the middle of its event is worth seeing. Another may be half dissolved.
  const position = opening ? opening.seq - (game.tour ? 0.5 : 0) : 0;
  await desk.add(empty.append(turns), turns.length > 0 ? title : "New replay", position);
}

/** The feature that was added last is the one being written. */
function roundOfNewest({ features }: Ruleset, turns: readonly Turn[]): Turn | undefined {
  return turns.find((turn) => ofType(turn, "FeatureTriggered").some(({ feature }) => feature === features.at(-1)?.id));
}

function tourOf({ title, forces, config }: Ruleset): NonNullable<Ruleset["tour"]> {
  const features = forces.ofFeatures(config);
  return { title: `A tour of ${title}`, seed: 1, forces: [...features, undefined], opensOn: "SpinSettled" };
}
