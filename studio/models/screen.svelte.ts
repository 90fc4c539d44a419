export type View = "Replay" | "Compare" | "Simulate" | "Config" | "Wand";

/** What the window shows. */
export class Screen {
  view: View = $state("Replay");
  /** The name of the dialog that is open, if one is. */
  dialog: string | undefined = $state();
}
