// A log's turns, ready to be drawn as the studio draws them.
import { turnsOf } from "../../engine/events/turns.ts";
import { lookOf } from "../../engine/games/built-in-views.ts";
import { vocabularyOf } from "../../engine/log/games.ts";
import { initialState } from "../../engine/state/state.ts";
import { TurnStates } from "../../engine/state/turn-states.ts";
import { sheetsOf } from "../../engine/timeline/sheets.ts";
import { compileTimeline, seqAt, timeOf } from "../../engine/timeline/timeline.ts";

/** For each turn, a moment without its time, and the look to draw it in. */
export function stagesOf({ header, events }, { view } = {}) {
  const vocabulary = vocabularyOf(header);
  const look = lookOf(vocabulary, view);
  let before = initialState(header.start, vocabulary);
  return [...turnsOf(events)].map((turn) => {
    const states = new TurnStates(before, turn, vocabulary);
    before = states.after(turn.at(-1).seq);
    const timeline = compileTimeline(turn, vocabulary, header.cues ?? sheetsOf(vocabulary).normal, header.overrides);
    return { vocabulary, look, turn, states, timeline };
  });
}

export const atTime = (stage, ms) => ({ ...stage, ms, seq: seqAt(stage.timeline, ms) });
export const atSeq = (stage, seq) => ({ ...stage, seq, ms: timeOf(stage.timeline, seq) });

/** Any numbers in a value that cannot be drawn, and any words that were made of one, each with its key. */
export function straysIn(value, key = "") {
  if (typeof value === "object" && value) return Object.keys(value).flatMap((key) => straysIn(value[key], key));
  const stray = typeof value === "number" ? !Number.isFinite(value) : /NaN|Infinity|∞/.test(value);
  return stray ? [`${key}: ${value}`] : [];
}
