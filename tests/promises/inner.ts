// The pins' only way into modules that the package does not export. When those move, this file changes, and no pin does.
import { stateAt } from "arcana-engine";
import { spinAround, writesOf } from "../../engine/state/provenance.ts";
import { timeOf } from "../../engine/timeline/timeline.ts";
import { compose, explain, sceneAt } from "../../engine/view/index.ts";
import { stagesOf } from "../viewport/stage.ts";

export { stressReel } from "../../engine/game/stress-reel.ts";
export { cueSheets as builtInSheets } from "../support/tarot.ts";

/** Each event of a log, with what the studio makes of it under the normal cue sheet. */
export function* viewsOf(log) {
  const grids = [];
  /** A cell of the general state, with the fields that the release gave it. */
  const released = (cell, seq) => cell && (grids[seq] ??= stateAt(log, seq).grid)[cell.col][cell.row];
  const header = { ...log.header, cues: undefined, overrides: undefined };
  for (const stage of stagesOf({ header, events: log.events })) {
    const { vocabulary, look, turn, states, timeline } = stage;
    const stateAfter = (seq) => states.after(seq);
    for (const event of turn) {
      const { seq } = event;
      yield {
        event,
        /** When it is the current event, in milliseconds from the start of its turn. */
        span: [timeOf(timeline, seq - 1), timeOf(timeline, seq)],
        description: () => vocabulary.describe(event),
        explanation: () => explain(event, { turn, before: stateAfter(seq - 1) }, look),
        clips: () => timeline.clips.filter((clip) => clip.event === event).map(({ cue, cells }) => [cue.name, cells]),
        /** Of the whole spin that it is in. */
        writes: (cell) =>
          writesOf(spinAround(turn, seq), stateAfter, cell, vocabulary).map(({ event, before, after }) => ({
            event,
            before: released(before, event.seq - 1),
            after: released(after, event.seq),
          })),
        layers: (ms, options) => {
          const { behind, casing, ...layers } = compose(sceneAt({ ...stage, seq, ms }, look, options));
          // The release listed the frame just after the subtitle.
          return { ...layers, behind: behind.toSpliced(behind.findIndex(({ y }) => y === 60) + 1, 0, ...casing) };
        },
      };
    }
  }
}
