import { defineView } from "../../../define/index.ts";
import { onWholeScene, outline, type Still } from "../../../define/raw-view.ts";
import { labelChoice } from "../chosen.ts";
import { Cover } from "./events.ts";

/** Shows what lies under each cover. */
const mask = onWholeScene<Still>((scene, { state: { grid, marks } }, { palette, tags }) => {
  const colour = palette.colourOf("PRIESTESS");
  for (const piece of scene.pieces) if (piece.art.kind === "cover" && grid[piece.col]?.[piece.row]) piece.alpha *= 0.35;
  for (const cover of marks[Cover.name]?.flatMap(({ cells }) => cells) ?? []) {
    scene.marks.push(outline(cover, colour, "dashed"), tags().topLeft(cover, "?", colour));
  }
});

export const priestessView = defineView({
  features: { PRIESTESS: { title: "The Priestess", numeral: "II" } },
  rest: labelChoice("PRIESTESS", "MYSTERY"),
  overlays: { mask: { label: "Mystery mask", draw: mask } },
});
