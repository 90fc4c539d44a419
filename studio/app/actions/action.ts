import type { DialogName, View } from "../../models/screen.svelte.ts";
import type { Studio } from "../studio.svelte.ts";

/** Something that the user can ask for. The palette, the keys, the list of keys and the buttons all read it. */
export interface Action {
  readonly name: string;
  /** More words by which the palette finds it. */
  readonly also?: string;
  /** As `KeyboardEvent.key`, after `Mod+` for Ctrl or Cmd. */
  readonly keys?: readonly string[];
  /** Whether its key goes on working while it is held down. */
  readonly repeats?: boolean;
  /** The views in which its key works. From any other, the palette first goes to the first of them. */
  readonly views?: readonly View[];
  /** Whether a shared HTML file has it too, where nothing is played or kept. */
  readonly shared?: boolean;
  /** Why it can't be done just now. */
  obstacle?(studio: Studio): string | undefined;
  /** For a switch, or one choice among several. */
  isOn?(studio: Studio): boolean;
  run(studio: Studio): unknown;
}

export interface Group {
  readonly title: string;
  readonly actions: Readonly<Record<string, Action>>;
  /** Those that depend on what is at hand, such as one for each preset. They have no keys. */
  more?(studio: Studio): readonly Action[];
}

export const WITH_A_PLAYHEAD: readonly View[] = ["Replay", "Compare", "Wand"];

export function perform(studio: Studio, action: Action): void {
  const { notices, screen } = studio;
  const obstacle = action.obstacle?.(studio);
  if (obstacle) return notices.info(obstacle);
  if (action.views?.includes(screen.view) === false) screen.view = action.views[0]!;
  action.run(studio);
}

/** For work that may fail, or take a while: it says why it failed, and is not started twice. */
export function attempted(work: (studio: Studio) => unknown): Action["run"] {
  return (studio) => studio.notices.attempt(() => work(studio), work);
}

export function opening(dialog: DialogName): Action["run"] {
  return ({ screen }) => (screen.dialog = dialog);
}

export function withoutEvents({ replay }: Studio): string | undefined {
  return replay.length === 0 ? "This replay has no events yet." : undefined;
}

export function withoutRules({ games }: Studio): string | undefined {
  return games.lacking;
}
