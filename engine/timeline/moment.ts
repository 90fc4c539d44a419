import type { Turn } from "../events/turns.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import type { State } from "../state/state.ts";
import type { Timeline } from "./timeline.ts";

/** All that one frame depends on. An empty turn, with only `states[0]`, is an empty replay. */
export interface Moment {
  readonly vocabulary: Vocabulary;
  readonly turn: Turn;
  /** Before the turn, and then after each of its events. */
  readonly states: readonly State[];
  readonly timeline: Timeline;
  /** The current event. It settles which one is meant where several end at the same time. */
  readonly seq: number;
  /** From the start of the turn. */
  readonly ms: number;
}
