import type { StepUnit } from "../playback/steps.ts";

export const VIEWS = ["Replay", "Compare", "Simulate", "Config", "Wand", "Books"] as const;
export type View = (typeof VIEWS)[number];

export type DialogName =
  | "art"
  | "check"
  | "cues"
  | "games"
  | "keys"
  | "library"
  | "markers"
  | "media"
  | "paint"
  | "palette"
  | "rescue"
  | "share"
  | "share-range";

/** In pixels: the widths of the event list and the inspector, and the height of the timeline. */
type Sizes = Record<"list" | "inspector" | "dock", number>;

/** Those round the game, in the order of their keys. */
export const PANES = ["event list", "inspector", "timeline", "force bar"] as const;
export type Pane = (typeof PANES)[number];

/** What the window shows. */
export class Screen {
  view: View = $state("Replay");
  dialog: DialogName | undefined = $state();
  /** What the transport's arrows step by. */
  stepUnit: StepUnit = $state("event");
  /** Absent until a splitter is moved. */
  sizes: Sizes | undefined = $state.raw();
  folded: readonly Pane[] = $state.raw([]);

  /** A notice's button can ask for this from inside a dialog, which would hide the view. */
  show(view: View): void {
    this.view = view;
    this.dialog = undefined;
  }

  shows(pane: Pane): boolean {
    return !this.folded.includes(pane);
  }

  unfold(pane: Pane): void {
    if (!this.shows(pane)) this.toggle(pane);
  }

  toggle(pane: Pane): void {
    this.folded = this.shows(pane) ? [...this.folded, pane] : this.folded.filter((other) => other !== pane);
  }

  /** Leaves the game alone, or brings every pane back if it was. */
  toggleAll(): void {
    this.folded = PANES.some((pane) => this.shows(pane)) ? PANES : [];
  }
}
