import { InputError } from "../../input/errors.ts";
import { frameAt } from "../frames.ts";
import { cellsText, markersOf, type TimedTurn } from "./markers.ts";

/** The longest composition that After Effects allows. */
const LONGEST_MS = 3 * 3_600_000;

type Merged = [frame: number, frames: number, comment: string];

/** An ExtendScript (ES3) script that makes a composition with a null layer of markers for each lane. */
export function* writeAfterEffects(turns: Iterable<TimedTurn>, fps: number): Generator<string> {
  const lanes = new Map<string, Map<number, Merged>>();
  let duration = 0;
  for (const timed of turns) {
    duration = timed.start + timed.timeline.duration;
    if (duration >= LONGEST_MS) {
      throw new InputError(
        "this replay plays for 3 hours or more, which no After Effects composition can. Export fewer rounds.",
      );
    }
    for (const { lane, startFrame, endFrame, cue, seq, event, cells } of markersOf(timed, fps)) {
      const markers = lanes.get(lane) ?? new Map<number, Merged>();
      // A layer holds one marker at a time: a second would replace the first.
      const [, frames = 0, earlier] = markers.get(startFrame) ?? [];
      const comment = `${cue}: #${seq} ${event} ${cellsText(cells)}`.trimEnd();
      const merged = earlier === undefined ? comment : `${earlier} | ${comment}`;
      lanes.set(lane, markers.set(startFrame, [startFrame, Math.max(frames, endFrame - startFrame), merged]));
    }
    // Nothing can be written until every lane is whole. This lets the caller show progress, or stop.
    yield "";
  }
  yield `// Markers from Arcana. In After Effects, choose File > Scripts > Run Script File.
(function () {
  var fps = ${fps};
  app.beginUndoGroup("Arcana markers");
  var comp = app.project.items.addComp("Arcana markers", 1920, 1080, 1, ${frameAt(duration, fps) + 1} / fps, fps);
  var track;

  function lane(name) {
    var layer = comp.layers.addNull(comp.duration);
    layer.name = name;
    layer.moveToEnd();
    track = layer.property("ADBE Marker");
  }

  function mark(frame, frames, comment) {
    var marker = new MarkerValue(comment);
    marker.duration = frames / fps;
    track.setValueAtTime(frame / fps, marker);
  }
`;
  for (const [lane, markers] of lanes) {
    yield `\n  lane(${literal(lane)});\n`;
    for (const [frame, frames, comment] of markers.values())
      yield `  mark(${frame}, ${frames}, ${literal(comment)});\n`;
  }
  yield "\n  comp.openInViewer();\n  app.endUndoGroup();\n})();\n";
}

/** In ASCII alone: ES3 ends a line at U+2028, and ExtendScript guesses a file's encoding. */
function literal(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
