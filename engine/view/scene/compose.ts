import { formatNumber, shortened } from "../../events/wording.ts";
import { GOLD, mix } from "../colours.ts";
import { between, lerp, phase } from "./curves.ts";
import { dissolvedShapes } from "./dissolve.ts";
import { boardOf, CELL, centreOf, insetAt, LONGEST_LINE, ROOM, STAGE } from "./layout.ts";
import { legible } from "./legible.ts";
import { INK, PALE, plate, text } from "./marks.ts";
import { meters } from "./meters.ts";
import { rowsOf, type Banner, type Medallion, type Piece, type Scene } from "./scene.ts";
import { grown, rect, sprite, type Point, type Rect, type Shape } from "./shapes.ts";

/** A scene as lists of shapes, from the back to the front. */
interface Layers {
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
/** What words on a cell have. */
const IN_CELL = CELL - 10;
/** A medallion's scale in its own place, and the room in it there. */
const DOCKED = { scale: 0.5, room: 72 };
const [TOP, BOTTOM] = [ROOM.centre.y - ROOM.h / 2, ROOM.centre.y + ROOM.h / 2];

export function compose(scene: Scene): Layers {
  const { cols, rows, smallest, leaving } = scene;
  const still = boardOf(scene);
  const board = { ...still, x: still.x + scene.shake.x, y: still.y + scene.shake.y };
  // While the grid changes size, its words are set for the smaller cells.
  const onBoard = smallest && smallest / boardOf({ cols: Math.ceil(cols), rows: Math.ceil(rows) }).scale;
  const passing = (shapesOf: (scene: Scene, board: Rect) => Shape[]): Shape[] => {
    const shapes = shapesOf(scene, board);
    if (!leaving) return shapes;
    return dissolvedShapes(shapesOf({ ...leaving.scene, cols, rows, smallest }, board), shapes, leaving.t);
  };
  const isTag = (shape: Shape): boolean => shape.kind === "sprite" && shape.art.kind === "pill" && !shape.art.border;
  return {
    board,
    behind: passing(behind),
    casing: casing(scene, board),
    reels: [...tiles(scene), ...stacked(scene.pieces).flatMap((piece) => placed(scene, piece, onBoard))],
    marks: [...Object.values(scene.underlay).flat(), ...scene.marks].map((shape) =>
      legible(lowered(scene, shape), onBoard, isTag(shape) ? IN_CELL : undefined),
    ),
    front: passing(front),
  };
}

function behind(scene: Scene): Shape[] {
  const { title, tone, subtitle, readouts, smallest } = scene;
  const { x, w } = boardOf(scene);
  return [
    sprite({ kind: "backdrop", colour: tone }, { x: MIDDLE, y: STAGE.h / 2 }),
    text(MIDDLE, 30, { text: title, size: 32, colour: tone, spacing: 7, glow: tone }),
    legible(text(MIDDLE, 60, { text: subtitle, size: 14, colour: PALE, spacing: 3 }), smallest),
    // A readout is wider than a gauge, and must clear the frame.
    ...meters(scene, { x: x - SIDE + (readouts.length > 0 ? -4 : 10), y: TOP }, ROOM.h),
    ...total(scene, x + w + SIDE, BOTTOM).map((shape) => legible(shape, smallest, SIDE_ROOM)),
  ];
}

function front(scene: Scene, board: Rect): Shape[] {
  const { chosen, multiplier, smallest } = scene;
  const { x, y, w, h } = boardOf(scene);
  const middle = { x: MIDDLE, y: y + h / 2 };
  const right = x + w + SIDE;
  return [
    ...medallion(chosen, middle, { x: right, y: TOP + 64 }, smallest),
    ...medallion(multiplier, middle, { x: right, y: middle.y }, smallest),
    ...[...(scene.banner ? banner(scene.banner, board, smallest) : []), ...scene.popups, ...footer(scene, y + h)].map(
      (shape) => legible(shape, smallest, LONGEST_LINE),
    ),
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
function placed(scene: Scene, piece: Piece, smallest: number | undefined): Shape[] {
  const { art, col, row, dx, dy, held, heldAlpha = 1, label, labelAlpha = 1, ...pose } = piece;
  const faded = (by: number): typeof pose => ({ ...pose, alpha: pose.alpha * by });
  const rows = rowsOf(piece);
  const at = centreOf({ col: col + dx, row: row + dy + (rows - 1) / 2 + insetAt(scene, col + dx) });
  const shapes: Shape[] = [
    legible(sprite(label && art.kind === "symbol" ? { ...art, labelled: true } : art, at, pose), smallest),
  ];
  if (held && rows === 1) shapes.unshift(sprite({ kind: "tile" }, at, faded(heldAlpha)));
  if (held) shapes.push(sprite({ kind: "outline", colour: held, style: "held", rows }, at, faded(heldAlpha)));
  if (!label) return shapes;
  const size = Math.min(scene.rows > 6 ? 32 : 23, Math.floor(135 / (label.length + 1.5)));
  const foot = { x: at.x, y: at.y + (rows * CELL * 0.5 - 7 - Math.max(size, smallest ?? 0) * 0.78) * pose.scaleY };
  // Words that may not shrink with their symbol fade instead.
  const shown = smallest === undefined ? labelAlpha : labelAlpha * phase(pose.scaleY, 0.5, 0.9);
  const pill = { kind: "pill", text: label, size, colour: "#fff3d6", fill: INK, border: GOLD, plain: true } as const;
  return [...shapes, legible(sprite(pill, foot, faded(shown)), smallest, IN_CELL - (smallest ?? 0) / 2)];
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
    text(x, bottom - 38, { text: "TOTAL WIN", size: 12, colour: PALE, spacing: 1 }),
    text(x, bottom - 14, { text: amount, size: Math.min(26, Math.floor(170 / amount.length)), colour: GOLD }),
  ];
}

function medallion(badge: Medallion | null, middle: Point, home: Point, smallest: number | undefined): Shape[] {
  if (!badge) return [];
  const { label, colour, content, alpha, docked } = badge;
  const at = between(middle, home, docked);
  // Its pictures are painted at the size it has over the grid, so that they are sharp there too.
  const scale = badge.scale * lerp(1, DOCKED.scale, docked);
  const face =
    typeof content === "string"
      ? legible(
          sprite({ kind: "text", text: content, size: Math.min(68, 200 / content.length), colour }, at, {
            scale,
            alpha,
          }),
          smallest,
          DOCKED.room,
        )
      : legible(sprite({ kind: "emblem", ...content }, at, { scale, alpha }), smallest && smallest / DOCKED.scale);
  const lettering = { text: shortened(label, 14), size: 12, colour: PALE, spacing: 1 };
  const name = text(home.x, home.y - 55, lettering, alpha * phase(docked, 0.7, 1));
  return [sprite({ kind: "medallion", colour }, at, { scale, alpha }), face, legible(name, smallest, SIDE_ROOM)];
}

function footer({ win, caption }: Scene, bottom: number): Shape[] {
  const shapes: Shape[] = [];
  if (win) {
    const words = `WIN ${formatNumber(win.amount)}`;
    // It sits on the frame, clear of the bottom row and of the caption even as it swells.
    shapes.push(plate(words, { x: MIDDLE, y: bottom + 15 }, GOLD, 36, { scale: win.scale * 0.48 }));
  }
  if (caption)
    shapes.push(text(MIDDLE, STAGE.h - 13, { text: caption.text, size: 15, colour: PALE, plain: true }, caption.alpha));
  return shapes;
}

function banner(
  { title, detail, colour, face, open, alpha }: Banner,
  board: Rect,
  smallest: number | undefined,
): Shape[] {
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
      ? [
          legible(
            sprite({ kind: "emblem", ...face }, { x: MIDDLE, y: y - 76 }, { scale: 0.7 + 0.45 * open, alpha: shown }),
            smallest && smallest / 0.7,
          ),
        ]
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
