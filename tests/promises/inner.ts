// The pins' only way into modules that the package does not export. When those move, this file changes, and no pin does.
import { stateAt } from "arcana-engine";
import { turnsOf } from "../../engine/events/turns.ts";
import { describeEvent } from "../../engine/events/wording.ts";
import { spinAround, writesOf } from "../../engine/state/provenance.ts";
import { statesThrough } from "../../engine/state/seek.ts";
import { cueSheets } from "../../engine/timeline/sheets.ts";
import { compileTimeline, timeOf } from "../../engine/timeline/timeline.ts";
import { explain } from "../../studio/debugger/explain.ts";
import { compose } from "../../studio/viewport/scene/compose.ts";
import { sceneAt } from "../../studio/viewport/scene/scene-at.ts";

export { stressReel } from "../../engine/game/stress-reel.ts";

export const builtInSheets = cueSheets;

/** Each event of a log, with what the studio makes of it under the normal cue sheet. */
export function* viewsOf(log) {
  const { config } = log.header;
  for (const turn of turnsOf(log.events)) {
    const before = turn[0].seq - 1;
    const states = statesThrough(stateAt(log, before), turn);
    const stateAfter = (seq) => states[seq - before];
    const timeline = compileTimeline(turn, cueSheets.normal);
    for (const event of turn) {
      const { seq } = event;
      yield {
        event,
        /** When it is the current event, in milliseconds from the start of its turn. */
        span: [timeOf(timeline, seq - 1), timeOf(timeline, seq)],
        description: () => describeEvent(event),
        explanation: () => explain(event, { config, turn, before: stateAfter(seq - 1) }),
        clips: () => timeline.clips.filter((clip) => clip.event === event).map(({ cue, cells }) => [cue.name, cells]),
        /** Of the whole spin that it is in. */
        writes: (cell) => writesOf(spinAround(turn, seq), stateAfter, cell),
        layers: (ms, options) => compose(sceneAt({ config, turn, states, timeline, seq, ms }, options)),
      };
    }
  }
}
