import type { Turn } from "../events/turns.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import type { TurnStates } from "../state/turn-states.ts";
import type { Timeline } from "./timeline.ts";

/** All that one frame depends on. An empty turn is an empty replay. */
export interface Moment {
  readonly vocabulary: Vocabulary;
  readonly turn: Turn;
  readonly states: TurnStates;
  readonly timeline: Timeline;
  /** The current event. It settles which one is meant where several end at the same time. */
  readonly seq: number;
  /** From the start of the turn. */
  readonly ms: number;
}
