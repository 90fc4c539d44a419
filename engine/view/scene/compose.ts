import { formatNumber } from "../../events/wording.ts";
import { GOLD, mix } from "../colours.ts";
import { between, lerp, phase } from "./curves.ts";
import { dissolved } from "./dissolve.ts";
import { boardOf, CELL, centreOf, insetAt, ROOM, STAGE } from "./layout.ts";
import { legible } from "./legible.ts";
import { INK, PALE, plate, shortened, text } from "./marks.ts";
import { meters } from "./meters.ts";
import { rowsOf, type Banner, type Medallion, type Piece, type Scene } from "./scene.ts";
import { grown, rect, sprite, type Point, type Rect, type Shape } from "./shapes.ts";

/** A scene as lists of shapes, from the back to the front. */
export interface Layers {
  /** In the stage's units. */
  readonly behind: readonly Shape[];
  /** The frame round the grid, in the stage's units. It takes the grid's stance, as the reels and the marks do. */
  readonly casing: readonly Shape[];
  /** In the board's units, and cut off at its edge. */
  readonly reels: readonly Shape[];
  /** In the board's units. */
  readonly marks: readonly Shape[];
  /** In the stage's units. */
  readonly front: readonly Shape[];
  readonly board: Rect & { readonly scale: number };
}

const MIDDLE = STAGE.w / 2;
/** From the frame to the middle of what stands beside it. */
const SIDE = 76;
/** That of a square grid. */
const NARROWEST_BANNER = ROOM.h - 1;
/** What words beside the widest grid have. */
const SIDE_ROOM = 116;
const [TOP, BOTTOM] = [ROOM.centre.y - ROOM.h / 2, ROOM.centre.y + ROOM.h / 2];

export function compose(scene: Scene): Layers {
  const layers = layersOf(scene);
  if (!scene.leaving) return layers;
  const { t } = scene.leaving;
  const earlier = layersOf({ ...scene.leaving.scene, pieces: [] });
  return {
    ...layers,
    behind: dissolved(earlier.behind, layers.behind, t),
    marks: dissolved(earlier.marks, layers.marks, t),
    front: dissolved(earlier.front, layers.front, t),
  };
}

function layersOf(scene: Scene): Layers {
  const still = boardOf(scene);
  const board = { ...still, x: still.x + scene.shake.x, y: still.y + scene.shake.y };
  const right = still.x + still.w + SIDE;
  const middle = { x: MIDDLE, y: still.y + still.h / 2 };
  const beside = (shape: Shape): Shape => legible(shape, scene.smallest, SIDE_ROOM);
  const medallions = (place: "chosen" | "multiplier", y: number): Shape[] =>
    [scene.departing?.[place], scene[place]].flatMap((badge) => medallion(badge, middle, { x: right, y })).map(beside);
  return {
    board,
    behind: [
      ...heading(scene),
      legible(text(MIDDLE, 60, { text: scene.subtitle, size: 14, colour: PALE, spacing: 3 }), scene.smallest),
      // A readout is wider than a gauge, and must clear the frame.
      ...meters(scene, { x: still.x - SIDE + (scene.readouts.length > 0 ? -4 : 10), y: TOP }, ROOM.h),
      ...total(scene, right, BOTTOM).map(beside),
    ],
    casing: casing(scene, board),
    reels: [...tiles(scene), ...stacked(scene.pieces).flatMap((piece) => placed(scene, piece))],
    marks: [...Object.values(scene.underlay).flat(), ...scene.marks].map((shape) => lowered(scene, shape)),
    front: [
      ...medallions("chosen", TOP + 64),
      ...medallions("multiplier", middle.y),
      ...(scene.banner ? banner(scene.banner, board) : []),
      ...[...scene.popups, ...footer(scene, still.y + still.h)].map((shape) => legible(shape, scene.smallest)),
    ],
  };
}

/** The backdrop and the title. */
function heading({ title, tone, former }: Scene): Shape[] {
  const backdrop = (colour: string, alpha: number): Shape =>
    sprite({ kind: "backdrop", colour }, { x: MIDDLE, y: STAGE.h / 2 }, { alpha });
  const words = (said: string, colour: string, alpha: number): Shape =>
    text(MIDDLE, 30, { text: said, size: 32, colour, spacing: 7, glow: colour }, alpha);
  if (!former) return [backdrop(tone, 1), words(title, tone, 1)];
  return [
    ...[backdrop(tone, 1), backdrop(former.tone, former.alpha)],
    ...[words(title, tone, 1 - former.alpha), words(former.title, former.tone, former.alpha)],
  ];
}

function casing({ framed }: Scene, board: Rect): Shape[] {
  const middle = { x: board.x + board.w / 2, y: board.y + board.h / 2 };
  if (framed) return [sprite({ kind: "casing" }, middle, { scaleX: board.w / ROOM.w, scaleY: board.h / ROOM.h })];
  return [
    rect(grown(board, 14), 18, { stroke: mix(GOLD, INK, 0.6), width: 1 }),
    rect(grown(board, 8), 13, { fill: "#0c0813", stroke: mix(GOLD, INK, 0.2), width: 2.5 }),
  ];
}

function tiles(scene: Scene): Shape[] {
  const shapes: Shape[] = [];
  for (let col = 0; col < scene.cols; col++) {
    const inset = insetAt(scene, col);
    for (let row = inset; row < scene.rows - inset; row++)
      shapes.push(sprite({ kind: "tile" }, centreOf({ col, row })));
  }
  return shapes;
}

/** What is held stands in front of what falls past it, and behind only a cover. */
function stacked(pieces: readonly Piece[]): readonly Piece[] {
  if (!pieces.some(({ held }) => held)) return pieces;
  const depthOf = ({ art, held }: Piece): number => (art.kind === "cover" ? 2 : held ? 1 : 0);
  return pieces.toSorted((a, b) => depthOf(a) - depthOf(b));
}

/** A piece, with its frame and its label, which go where it goes. */
function placed(scene: Scene, piece: Piece): Shape[] {
  const { art, col, row, dx, dy, held, heldAlpha = 1, label, labelAlpha = 1, ...pose } = piece;
  const faded = (by: number): typeof pose => ({ ...pose, alpha: pose.alpha * by });
  const rows = rowsOf(piece);
  const at = centreOf({ col: col + dx, row: row + dy + (rows - 1) / 2 + insetAt(scene, col + dx) });
  const shapes: Shape[] = [sprite(label && art.kind === "symbol" ? { ...art, labelled: true } : art, at, pose)];
  if (held && rows === 1) shapes.unshift(sprite({ kind: "tile" }, at, faded(heldAlpha)));
  if (held) shapes.push(sprite({ kind: "outline", colour: held, style: "held", rows }, at, faded(heldAlpha)));
  if (!label) return shapes;
  const size = Math.min(scene.rows > 6 ? 32 : 23, Math.floor(135 / (label.length + 1.5)));
  const foot = { x: at.x, y: at.y + (rows * CELL * 0.5 - 7 - size * 0.78) * pose.scaleY };
  return [
    ...shapes,
    sprite(
      { kind: "pill", text: label, size, colour: "#fff3d6", fill: INK, border: GOLD, plain: true },
      foot,
      faded(labelAlpha),
    ),
  ];
}

/** Marks are placed as if every column began at the top. */
function lowered(scene: Scene, shape: Shape): Shape {
  if (shape.kind !== "path") return { ...shape, y: shape.y + CELL * insetAt(scene, Math.floor(shape.x / CELL)) };
  return { ...shape, points: shape.points.map(({ x, y }) => ({ x, y: y + CELL * insetAt(scene, x / CELL - 0.5) })) };
}

function total(scene: Scene, x: number, bottom: number): Shape[] {
  if (scene.total === null) return [];
  const amount = formatNumber(scene.total);
  return [
    text(x, bottom - 38, { text: "TOTAL WIN", size: 12, colour: PALE, spacing: 1 }, scene.totalAlpha),
    text(
      x,
      bottom - 14,
      { text: amount, size: Math.min(26, Math.floor(170 / amount.length)), colour: GOLD },
      scene.totalAlpha,
    ),
  ];
}

function medallion(badge: Medallion | null | undefined, middle: Point, home: Point): Shape[] {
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
    text(
      home.x,
      home.y - 55,
      { text: shortened(label, 14), size: 12, colour: PALE, spacing: 1 },
      alpha * phase(docked, 0.7, 1),
    ),
  ];
}

function footer({ win, caption }: Scene, bottom: number): Shape[] {
  const shapes: Shape[] = [];
  if (win) {
    const words = `WIN ${formatNumber(win.amount)}`;
    // It hangs between the bottom row and the caption.
    shapes.push(plate(words, { x: MIDDLE, y: bottom + 17 }, GOLD, 36, { scale: win.scale * 0.55, alpha: win.alpha }));
  }
  if (caption)
    shapes.push(text(MIDDLE, STAGE.h - 13, { text: caption.text, size: 15, colour: PALE, plain: true }, caption.alpha));
  return shapes;
}

function banner({ title, detail, colour, face, open, alpha }: Banner, board: Rect): Shape[] {
  const y = board.y + board.h / 2 - (face ? 0 : 62);
  // A small grid leaves too little room for the words.
  const [w, h] = [board.w < NARROWEST_BANNER ? 440 : board.w, Math.max(board.h, 300)];
  const sheet = { x: board.x - (w - board.w) / 2, y: board.y - (h - board.h) / 2, w, h };
  const shown = alpha * phase(open, 0.35, 0.8);
  const reach = Math.min(200, w / 2 - 20);
  const rule = (at: number): Shape =>
    rect({ x: MIDDLE - reach * open, y: at, w: 2 * reach * open, h: 1.5 }, 0, {
      fill: colour,
      alpha: alpha * phase(open),
    });
  return [
    rect(grown(sheet, 6), 11, { fill: "#0c0813", alpha: 0.9 * alpha * phase(open, 0, 0.4) }),
    sprite(
      { kind: "halo", colour },
      { x: MIDDLE, y: y + (face ? -70 : 48) },
      { scale: 1 + open, alpha: 0.5 * alpha * phase(open) },
    ),
    ...(face
      ? [sprite({ kind: "emblem", ...face }, { x: MIDDLE, y: y - 76 }, { scale: 0.7 + 0.45 * open, alpha: shown })]
      : []),
    rule(y + 12),
    text(
      MIDDLE,
      y + 48,
      { text: title, size: Math.min(42, Math.floor(700 / title.length)), colour, spacing: 5, glow: colour },
      shown,
    ),
    rule(y + 82),
    text(MIDDLE, y + 112, { text: detail, size: 24, colour: "#fff3d6", spacing: 2 }, shown),
  ];
}
