// What the console shows of a moment. It is never ahead of the picture.
import { BUILT_IN_TYPES } from "../../engine/events/index.ts";
import type { State } from "../../engine/state/index.ts";
import type { Moment } from "../../engine/timeline/index.ts";
import { stateOf, type Scene } from "../../engine/view/index.ts";

/** In bets. */
const BIG_WIN = 15;

/** A round's win is paid in once all of it has been shown, even under a cue sheet that waits for nothing. */
export function balanceAt(moment: Moment): number {
  const { turn, states, timeline, ms } = moment;
  return turn[0]?.type === "RoundStarted" && ms < timeline.duration
    ? states.after(turn[0].seq).balance
    : stateOf(moment).balance;
}

/** The round's win so far. It counts up with the picture. */
export function winAt(moment: Moment, scene: Scene): number {
  const { round, spin } = stateOf(moment);
  const owed = scene.win && spin?.win ? spin.win - scene.win.amount : 0;
  return Math.max(0, (round?.win ?? 0) - owed);
}

/** A bought round must also have won back its price. */
export function isBigWin({ round }: State, lineBets: number): boolean {
  return round !== null && round.win >= BIG_WIN * round.betPerLine * lineBets && round.win > round.bet;
}

/** Captions are a tool's words. A player needs only those that are all that a game's own event has to show. */
export function needsCaption({ timeline, seq }: Moment): boolean {
  const clips = timeline.clips.filter(({ event, cue }) => event.seq === seq && cue.effect !== "none");
  return (
    clips.length > 0 &&
    clips.every(({ event, cue }) => cue.effect === "caption" && !BUILT_IN_TYPES.includes(event.type))
  );
}
