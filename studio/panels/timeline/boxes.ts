import type { AnyEvent } from "../../../engine/events/index.ts";
import type { Clip } from "../../../engine/timeline/index.ts";
import type { TimeView } from "../../models/timing/time-view.svelte.ts";
import type { PlacedClip } from "./lanes.ts";

/** A clip as its lane shows it. It is plain text, as a jump into a feature makes a hundred at once. */
export interface Box {
  readonly clip: Clip;
  readonly classes: string;
  readonly style: string;
  readonly label: string;
  readonly title: string;
  /** Empty where it has no room. */
  readonly name: string;
  /** Keeps the name on the part that is in view. */
  readonly nameStyle: string;
}

/** How an event is shown, whichever clip it has. */
export interface Captions {
  toneOf(event: AnyEvent): string;
  describe(event: AnyEvent): string;
}

/** In pixels: room for a letter or two and an ellipsis. */
const NARROWEST_NAMED = 28;

export function boxOf({ clip, row, rows }: PlacedClip, view: TimeView, { toneOf, describe }: Captions): Box {
  const { cue, event, start, end, overridden } = clip;
  const marker = start === end;
  const { hidden, shown } = view.shownOf(start, end);
  const named = !marker && rows === 1 && shown >= NARROWEST_NAMED;
  const length = marker ? "marker" : `${end - start} ms`;
  const label = `${cue.name}, event ${event.seq}: ${length} at ${start} ms${overridden ? ", own timing" : ""}`;
  return {
    clip,
    classes: `${marker ? "marker" : "clip"}${cue.wait ? "" : " loose"}${overridden ? " own" : ""}`,
    style: `${view.place(start, end)}; --tone: ${toneOf(event)}; --row: ${row}; --rows: ${rows}`,
    label,
    title: `${label}\n${event.type}: ${describe(event)}`,
    name: named ? `${overridden ? "* " : ""}${cue.name}` : "",
    nameStyle: named ? `margin-left: ${hidden}px; max-width: ${shown}px` : "",
  };
}
