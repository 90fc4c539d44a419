import type { AnyEvent } from "../../engine/events/index.ts";
import type { Direction } from "./playback.ts";
import type { Replay } from "./replay.ts";

export const STEP_UNITS = ["frame", "event", "spin", "round", "feature"] as const;
export type StepUnit = (typeof STEP_UNITS)[number];

/** A spin and a round are seen at their end, where their result is on the grid. */
const LANDMARKS = { spin: "SpinSettled", round: "RoundEnded", feature: "FeatureTriggered" } satisfies Record<
  string,
  AnyEvent["type"]
>;

/** The position of the next spin, round or feature either way, if there is one. */
export function nextLandmark(
  replay: Replay,
  from: number,
  unit: keyof typeof LANDMARKS,
  direction: Direction,
): number | undefined {
  for (let turn = replay.turnAt(from); replay.turns[turn]; turn += direction) {
    if (unit === "feature" && !replay.turns[turn]!.round?.feature) continue;
    const beyond = replay
      .eventsOf(turn)
      .filter(({ type, seq }) => type === LANDMARKS[unit] && (seq - from) * direction > 0);
    if (beyond.length > 0) return beyond.at(direction > 0 ? 0 : -1)!.seq;
  }
  return undefined;
}
