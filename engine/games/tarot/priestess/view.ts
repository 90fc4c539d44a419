import { defineView } from "../../../define/index.ts";
import { onWholeScene, outline, type Still } from "../../../define/raw-view.ts";
import { counted } from "../../../define/raw.ts";
import { labelChoice } from "../chosen.ts";
import type { Tarot } from "../game.ts";
import { cellsUnder } from "../state.ts";
import { Cover } from "./events.ts";

/** Shows what lies under each cover. */
const mask = onWholeScene<Still>((scene, { state }, { palette, tags }) => {
  const colour = palette.colourOf("PRIESTESS");
  for (const piece of scene.pieces)
    if (piece.art.kind === "cover" && state.grid[piece.col]?.[piece.row]) piece.alpha *= 0.35;
  for (const cover of cellsUnder(state, Cover)) {
    scene.marks.push(outline(cover, colour, "dashed"), tags().topLeft(cover, "?", colour));
  }
});

function award({ spins, multiplier }: { spins: number; multiplier: number }): string {
  return `${counted(spins, "free spin")}${multiplier === 1 ? "" : ` at ×${multiplier}`}`;
}

export const priestessView = defineView<Tarot>({
  features: { PRIESTESS: { title: "The Priestess", numeral: "II" } },
  rules: {
    PRIESTESS: ({ features: { priestess } }) => [
      `Two reels award ${award(priestess.two)}, and three or more ${award(priestess.threeOrMore)}.`,
      `In each, ${priestess.minCovers} to ${priestess.maxCovers} cells are covered, and all turn into one mystery symbol.`,
    ],
  },
  rest: labelChoice("PRIESTESS", "MYSTERY"),
  overlays: { mask: { label: "Mystery mask", draw: mask } },
});
