import { defineView } from "../../../define/index.ts";
import { formatPosition } from "../../../define/raw.ts";
import { conversion } from "../explain.ts";
import type { Tarot } from "../game.ts";

export const loversExplained = defineView<Tarot>({
  explain: {
    BondChosen: (e) => `The Lovers draw a tier, and from it ${e.symbol} as their bond.`,
    AnchorPlaced: (e) => `An anchor goes on ${formatPosition(e)}. There is one for each Lovers column.`,
    BoxFormed: (e) =>
      `The smallest box around the anchors spans columns ${e.minCol} to ${e.maxCol} and rows ${e.minRow} to ${e.maxRow}. The bond fills it.`,
    CellConverted: (e, facts) => (e.feature === "LOVERS" ? `${conversion(e, facts)}, the bond.` : undefined),
  },
});
