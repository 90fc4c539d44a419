import { sound, step } from "../declare/cue.ts";
import { event } from "../declare/event.ts";
import { field } from "../declare/field.ts";

/** Every game has a cap. One that lists this event has it recorded, before the spin that reaches the cap is settled. */
export const MaxWinReached = event("MaxWinReached", {
  // In credits: the most that the round can win, and what this spin would have won without it.
  fields: { cap: field.whole(), uncapped: field.whole() },
  says: "the round reaches its cap of {cap}, and ends",
  cues: [step("max win", "mode-enter", "Wins", 1500), sound("max win", 0, "stock:fanfare")],
});
