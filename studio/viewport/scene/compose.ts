import { formatNumber } from "../../../engine/events/wording.ts";
import { FEATURE_COLOURS, GOLD, mix } from "../../art/colours.ts";
import { between, lerp, phase } from "./curves.ts";
import { boardOf, CELL, centreOf, STAGE } from "./layout.ts";
import { INK, plate, traced } from "./marks.ts";
import type { Banner, Medallion, Piece, Scene } from "./scene.ts";
import { grown, path, rect, sprite, type Lettering, type Point, type Rect, type Shape } from "./shapes.ts";

/** A scene as four lists of shapes, from the back to the front. */
export interface Layers {
  /** In the stage's units. */
  readonly behind: readonly Shape[];
  /** In the board's units, and cut off at its edge. */
  readonly reels: readonly Shape[];
  /** In the board's units. */
  readonly marks: readonly Shape[];
  /** In the stage's units. */
  readonly front: readonly Shape[];
  readonly board: Rect & { readonly scale: number };
}

const MIDDLE = STAGE.w / 2;
const PALE = "#d9cdb8";
/** From the frame to the middle of what stands beside it. */
const SIDE = 76;

export function compose(scene: Scene): Layers {
  const still = boardOf(scene);
  const board = { ...still, x: still.x + scene.shake.x, y: still.y + scene.shake.y };
  const right = still.x + still.w + SIDE;
  const middle = { x: MIDDLE, y: still.y + still.h / 2 };
  return {
    board,
    behind: [
      sprite({ kind: "backdrop", colour: scene.tone }, { x: MIDDLE, y: STAGE.h / 2 }),
      text(MIDDLE, 30, { text: scene.title, size: 32, colour: scene.tone, spacing: 7, glow: scene.tone }),
      text(MIDDLE, 60, { text: scene.subtitle, size: 14, colour: PALE, spacing: 3 }),
      rect(grown(board, 14), 18, { stroke: mix(GOLD, INK, 0.6), width: 1 }),
      rect(grown(board, 8), 13, { fill: "#0c0813", stroke: mix(GOLD, INK, 0.2), width: 2.5 }),
      ...reapBar(scene, still),
      ...total(scene, right, still.y + still.h),
    ],
    reels: [...tiles(scene), ...scene.pieces.map(placed)],
    marks: [...lovers(scene), ...scene.marks],
    front: [
      ...medallion(scene.chosen, middle, { x: right, y: still.y + 64 }),
      ...medallion(scene.multiplier, middle, { x: right, y: middle.y }),
      ...(scene.banner ? banner(scene.banner, board) : []),
      ...scene.popups,
      ...footer(scene, still.y + still.h),
    ],
  };
}

function text(x: number, y: number, lettering: Lettering, alpha = 1): Shape {
  return sprite({ kind: "text", ...lettering }, { x, y }, { alpha });
}

function tiles({ cols, rows }: Scene): Shape[] {
  const shapes: Shape[] = [];
  for (let col = 0; col < cols; col++) {
    for (let row = 0; row < rows; row++) shapes.push(sprite({ kind: "tile" }, centreOf({ col, row })));
  }
  return shapes;
}

function placed({ art, col, row, dx, dy, ...pose }: Piece): Shape {
  const span = art.kind === "card" ? art.rows : 1;
  return sprite(art, centreOf({ col: col + dx, row: row + dy + (span - 1) / 2 }), pose);
}

function lovers({ anchors, box }: Scene): Shape[] {
  const stroke = FEATURE_COLOURS.LOVERS;
  const hearts = anchors.map(({ col, row, landed }) => {
    const at = between(centreOf({ col, row }), { x: col * CELL + 78, y: row * CELL + 22 }, phase(landed, 0.5, 1));
    return sprite({ kind: "anchor" }, at, { scale: lerp(1.6, 0.42, landed ** 2), alpha: phase(landed, 0, 0.3) });
  });
  if (!box || box.drawn <= 0) return hearts;
  const [x, y, right, bottom] = [
    box.minCol * CELL,
    box.minRow * CELL,
    (box.maxCol + 1) * CELL,
    (box.maxRow + 1) * CELL,
  ];
  const corners = [{ x, y }, { x: right, y }, { x: right, y: bottom }, { x, y: bottom }, { x, y }]; // prettier-ignore
  const edge = traced(corners, box.drawn);
  return [
    rect({ x, y, w: right - x, h: bottom - y }, 0, { fill: stroke, alpha: 0.13 * phase(box.drawn) }),
    path(edge, { stroke, width: 10, alpha: 0.25 }),
    path(edge, { stroke, width: 3.5 }),
    ...hearts,
  ];
}

const MOST_TICKS = 50;

function reapBar({ reap }: Scene, board: Rect): Shape[] {
  if (!reap) return [];
  const { value, threshold, detailed } = reap;
  const red = FEATURE_COLOURS.DEATH;
  const x = board.x - SIDE + 10;
  const tube = { x: x - 11, y: board.y + 18, w: 22, h: board.h - 40 };
  const inside = grown(tube, -3);
  const filled = inside.h * phase(reap.filled);
  const fill = { ...inside, y: inside.y + inside.h - filled, h: filled };
  const ticks = Array.from({ length: detailed && threshold && threshold <= MOST_TICKS ? threshold - 1 : 0 }, (_, at) =>
    rect({ ...inside, y: inside.y + (inside.h * (at + 1)) / threshold! - 0.5, h: 1 }, 0, { fill: PALE, alpha: 0.35 }),
  );
  const count = `REAP ${Math.round(value)}${detailed && threshold !== null ? `/${threshold}` : ""}`;
  return [
    rect(tube, 11, { fill: "#0c0813", stroke: mix(mix(red, INK, 0.55), "#ffffff", reap.glow * 0.6), width: 1.5 }),
    ...(filled >= 1 ? [rect(fill, Math.min(8, filled / 2), { fill: mix("#e0404a", "#ffd9c9", reap.glow * 0.7) })] : []),
    ...ticks,
    sprite({ kind: "halo", colour: red }, { x, y: fill.y }, { alpha: reap.glow, scale: 0.7 }),
    text(x, board.y + 2, { text: reap.next, size: 14, colour: PALE }),
    text(x, board.y + board.h - 4, { text: count, size: 14, colour: mix(red, "#ffffff", 0.45) }),
  ];
}

function total(scene: Scene, x: number, bottom: number): Shape[] {
  if (scene.total === null) return [];
  const amount = formatNumber(scene.total);
  return [
    text(x, bottom - 38, { text: "TOTAL WIN", size: 12, colour: PALE, spacing: 1 }),
    text(x, bottom - 14, { text: amount, size: Math.min(26, Math.floor(170 / amount.length)), colour: GOLD }),
  ];
}

function medallion(badge: Medallion | null, middle: Point, home: Point): Shape[] {
  if (!badge) return [];
  const { label, colour, content, alpha, docked } = badge;
  const at = between(middle, home, docked);
  // Its pictures are painted at the size it has over the grid, so that they are sharp there too.
  const scale = badge.scale * lerp(1, 0.5, docked);
  const face =
    typeof content === "string"
      ? sprite({ kind: "text", text: content, size: Math.min(68, 200 / content.length), colour }, at, { scale, alpha })
      : sprite({ kind: "emblem", ...content }, at, { scale, alpha });
  return [
    sprite({ kind: "medallion", colour }, at, { scale, alpha }),
    face,
    text(home.x, home.y - 55, { text: label, size: 12, colour: PALE, spacing: 1 }, alpha * phase(docked, 0.7, 1)),
  ];
}

function footer({ win, caption }: Scene, bottom: number): Shape[] {
  const shapes: Shape[] = [];
  if (win) {
    const words = `WIN ${formatNumber(win.amount)}`;
    shapes.push(plate(words, { x: MIDDLE, y: bottom + 6 }, GOLD, 36, { scale: win.scale * 0.55 }));
  }
  if (caption)
    shapes.push(text(MIDDLE, STAGE.h - 13, { text: caption.text, size: 15, colour: PALE, plain: true }, caption.alpha));
  return shapes;
}

function banner({ title, detail, colour, face, open, alpha }: Banner, board: Rect): Shape[] {
  const y = board.y + board.h / 2;
  const shown = alpha * phase(open, 0.35, 0.8);
  const rule = (at: number): Shape =>
    rect({ x: MIDDLE - 200 * open, y: at, w: 400 * open, h: 1.5 }, 0, { fill: colour, alpha: alpha * phase(open) });
  return [
    rect(grown(board, 6), 11, { fill: "#0c0813", alpha: 0.9 * alpha * phase(open, 0, 0.4) }),
    sprite({ kind: "halo", colour }, { x: MIDDLE, y: y - 70 }, { scale: 1 + open, alpha: 0.5 * alpha * phase(open) }),
    ...(face
      ? [sprite({ kind: "emblem", ...face }, { x: MIDDLE, y: y - 76 }, { scale: 0.7 + 0.45 * open, alpha: shown })]
      : []),
    rule(y + 12),
    text(MIDDLE, y + 48, { text: title, size: 42, colour, spacing: 5, glow: colour }, shown),
    rule(y + 82),
    text(MIDDLE, y + 112, { text: detail, size: 24, colour: "#fff3d6", spacing: 2 }, shown),
  ];
}
