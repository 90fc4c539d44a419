import { event, field } from "../define/index.ts";
import { counted, sound, step } from "../define/raw.ts";

/** Before a reel lands that could bring the last scatter that an award needs. */
export const ScatterAwaited = event("ScatterAwaited", {
  // `cells` are the scatters on the reels before it.
  fields: { col: field.col(), cells: field.cells() },
  cells: "cells",
  says: "one more scatter would trigger, and col {col} may bring it",
  words: (e) => `${counted(e.cells.length, "scatter")} so far: col ${e.col} may bring the last`,
  cues: [step("suspense", "suspense", "Reels", 800, { standIn: "glow" }), sound("suspense", 0, "stock:swell")],
});
