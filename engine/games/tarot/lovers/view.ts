import { defineView, lerp, phase, type Position, type State } from "../../../define/index.ts";
import {
  between,
  CELL,
  centreOf,
  onWholeScene,
  outline,
  path,
  rect,
  sprite,
  traced,
  type Scene,
  type Shape,
  type Shot,
  type Still,
} from "../../../define/raw-view.ts";
import { formatPosition } from "../../../define/raw.ts";
import { labelChoice } from "../chosen.ts";
import type { Tarot } from "../game.ts";
import { cellsUnder } from "../state.ts";
import { Anchor, Box } from "./events.ts";

/** An anchor lands large on the middle of its cell, and comes to rest in a corner. */
function heart({ col, row }: Position, landed: number): Shape[] {
  const at = between(centreOf({ col, row }), { x: col * CELL + 78, y: row * CELL + 22 }, phase(landed, 0.5, 1));
  return [sprite({ kind: "anchor" }, at, { scale: lerp(1.6, 0.42, landed ** 2), alpha: phase(landed, 0, 0.3) })];
}

function boxShapes({ marks }: State, stroke: string, drawn: number): Shape[] {
  const cells = marks[Box.name]?.at(-1)?.cells;
  if (!cells || drawn <= 0) return [];
  const [first, last] = [cells[0]!, cells.at(-1)!];
  const [x, y, right, bottom] = [first.col * CELL, first.row * CELL, (last.col + 1) * CELL, (last.row + 1) * CELL];
  const corners = [{ x, y }, { x: right, y }, { x: right, y: bottom }, { x, y: bottom }, { x, y }]; // prettier-ignore
  const edge = traced(corners, drawn);
  return [
    rect({ x, y, w: right - x, h: bottom - y }, 0, { fill: stroke, alpha: 0.13 * drawn }),
    path(edge, { stroke, width: 10, alpha: 0.25 }),
    path(edge, { stroke, width: 3.5 }),
  ];
}

const keyOf = (anchor: Position): string => `anchor ${formatPosition(anchor)}`;

/** Adds the box and the anchors, but for those that the scene has already. */
function lay({ underlay }: Scene, state: State, colour: string): void {
  if (state.marks[Box.name]) underlay.box ??= boxShapes(state, colour, 1);
  for (const anchor of cellsUnder(state, Anchor)) underlay[keyOf(anchor)] ??= heart(anchor, 1);
}

/** They make way once the spin pays. */
const untilPaid = onWholeScene<Still>((scene, { state }, { palette }) => {
  if (state.spin?.wins.length === 0 && state.spin.win === null) lay(scene, state, palette.colourOf("LOVERS"));
});

const anchor = onWholeScene<Shot>(({ underlay, marks }, { cells, colour, hold }) => {
  for (const cell of cells) {
    underlay[keyOf(cell)] &&= heart(cell, phase(cell.t));
    marks.push(outline(cell, colour, "glowing", { alpha: phase(cell.t) * hold }));
  }
});

const box = onWholeScene<Shot>(({ underlay }, { now, palette, t }) => {
  underlay.box &&= boxShapes(now, palette.colourOf("LOVERS"), phase(t));
});

const anchors = onWholeScene<Still>((scene, { state }, { palette, tags }) => {
  const colour = palette.colourOf("LOVERS");
  lay(scene, state, colour);
  scene.marks.push(...cellsUnder(state, Anchor).map((cell, index) => tags().topLeft(cell, `${index + 1}`, colour)));
});

const labelBond = labelChoice("LOVERS", "BOND");

export const loversView = defineView<Tarot>({
  features: { LOVERS: { title: "The Lovers", numeral: "VI" } },
  rules: {
    LOVERS: ({ features: { lovers } }) => [
      "A heart lands for each of their reels, and one symbol fills the rectangle round the hearts.",
      `The spin pays ×${lovers.two.multiplier} from two reels, and ×${lovers.threeOrMore.multiplier} from three or more.`,
    ],
  },
  rest(scene, still) {
    labelBond(scene, still);
    untilPaid(scene, still);
  },
  effects: { anchor, box },
  overlays: { anchors: { label: "Anchors", on: true, draw: anchors } },
});
