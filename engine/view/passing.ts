// Whatever an event adds to the stock look or takes from it fades in or out, whichever effects play on the event.
import type { StockEffect } from "../declare/cue.ts";
import { samePosition } from "../declare/position.ts";
import type { Moment } from "../timeline/moment.ts";
import { timeOf } from "../timeline/timeline.ts";
import { add, LINGER_MS, pose } from "./effects/shot.ts";
import { phase } from "./scene/curves.ts";
import { faded } from "./scene/dissolve.ts";
import { standsOn, type Piece, type Scene } from "./scene/scene.ts";
import type { Shape } from "./scene/shapes.ts";

/** From 0 to 1 at the start of the current event. It is 1 by the event's end, so that a step shows the state alone. */
export function passedAt({ timeline, seq, ms }: Moment): number {
  const [start, end] = [timeOf(timeline, seq - 1), timeOf(timeline, seq)];
  return ms >= end ? 1 : phase(ms, start, Math.min(start + LINGER_MS, end));
}

/** Of two lists: the later, with what is new fading in, and with what has gone fading out from where it was. */
function crossfaded<Thing extends { readonly alpha?: number }>(
  earlier: readonly Thing[],
  later: readonly Thing[],
  passed: number,
  keyOf: (thing: Thing) => string,
): Thing[] {
  const [earlierKeys, laterKeys] = [earlier.map(keyOf), later.map(keyOf)];
  const [had, has] = [new Set(earlierKeys), new Set(laterKeys)];
  const things = later.map((thing, at) => (had.has(laterKeys[at]!) ? thing : faded(thing, passed)));
  for (const [at, thing] of earlier.entries())
    if (!has.has(earlierKeys[at]!)) things.splice(at, 0, faded(thing, 1 - passed));
  return things;
}

export function passShapes(earlier: readonly Shape[], later: readonly Shape[], passed: number): Shape[] {
  return crossfaded(earlier, later, passed, (shape) => JSON.stringify(shape));
}

/** Takes a scene at rest back towards the one before its event. Effects then play over it. */
export function pass(scene: Scene, earlier: Scene, passed: number): void {
  const left = 1 - passed;
  scene.marks = passShapes(earlier.marks, scene.marks, passed);
  scene.gauges = crossfaded(earlier.gauges, scene.gauges, passed, ({ name }) => name);
  scene.readouts = crossfaded(earlier.readouts, scene.readouts, passed, ({ label }) => label);
  if (earlier.title !== scene.title || earlier.tone !== scene.tone) {
    scene.former = { title: earlier.title, tone: earlier.tone, alpha: left };
  }
  if ((earlier.total === null) !== (scene.total === null)) {
    scene.totalAlpha = scene.total === null ? left : passed;
    scene.total ??= earlier.total;
  }
  if (!earlier.win !== !scene.win) scene.win = scene.win ? faded(scene.win, passed) : faded(earlier.win!, left);
  for (const place of ["chosen", "multiplier"] as const) {
    const [was, is] = [earlier[place], scene[place]];
    if (JSON.stringify(was?.content) === JSON.stringify(is?.content)) continue;
    if (was) (scene.departing ??= {})[place] = faded(was, left);
    if (is) is.alpha *= passed;
  }
}

const SHOWS_SYMBOLS = [
  "clear",
  "drop",
  "spin",
  "card-land",
  "card-lift",
  "reveal",
  "convert",
  "vanish",
  "move",
  "flip",
];
const SHOWS_COVERS = ["clear", "cover", "uncover", "flip"];

/** Frames and labels, and any symbols and covers whose change none of the event's `effects` shows. */
export function passPieces(scene: Scene, earlier: Scene, passed: number, effects: readonly StockEffect[]): void {
  const keyOf = ({ col, row, art }: Piece): string =>
    `${col} ${row} ${art.kind} ${"symbolId" in art ? art.symbolId : ""}`;
  const were = new Map(earlier.pieces.map((piece) => [keyOf(piece), piece]));
  for (const piece of scene.pieces) {
    const was = were.get(keyOf(piece));
    if (was && !was.held !== !piece.held) piece.heldAlpha = piece.held ? passed : 1 - passed;
    if (was && !was.label !== !piece.label) piece.labelAlpha = piece.label ? passed : 1 - passed;
    if (was?.held) piece.held ??= was.held;
    if (was?.label) piece.label ??= was.label;
  }
  scene.pieces = [false, true].flatMap((covers) => {
    const among = ({ pieces }: Scene): Piece[] => pieces.filter(({ art }) => (art.kind === "cover") === covers);
    const isShown = effects.some((effect) => (covers ? SHOWS_COVERS : SHOWS_SYMBOLS).includes(effect));
    if (isShown) return among(scene);
    // What stays comes first, as effects pose the first piece that they find on a cell.
    const all = crossfaded(among(earlier), among(scene), passed, keyOf);
    const staying = new Set(among(scene).map(keyOf));
    return all.toSorted((a, b) => Number(staying.has(keyOf(b))) - Number(staying.has(keyOf(a))));
  });
}

/** Those of the earlier shapes that the later lack, fading out. */
export function leftBehind(earlier: readonly Shape[], later: readonly Shape[], passed: number): Shape[] {
  if (earlier.length === 0) return [];
  const kept = new Set(later.map((shape) => JSON.stringify(shape)));
  return earlier.filter((shape) => !kept.has(JSON.stringify(shape))).map((shape) => faded(shape, 1 - passed));
}

/** Effects draw these in, so they are only faded out. Call it after the overlays, which may keep some. */
export function passUnderlay({ underlay }: Scene, earlier: Scene, passed: number): void {
  for (const [name, shapes] of Object.entries(earlier.underlay)) underlay[name] ??= leftBehind(shapes, [], passed);
}

/** A tall card that the event has written into fades to the tiles that are left of it. Call it after the effects. */
export function breakCards(scene: Scene, earlier: Scene, passed: number): void {
  for (const card of earlier.pieces) {
    if (card.art.kind !== "card") continue;
    const { symbolId } = card.art;
    const isOfCard = (piece: Piece, kind: "card" | "symbol"): boolean =>
      piece.art.kind === kind && piece.art.symbolId === symbolId && standsOn(card, piece);
    if (scene.pieces.some((piece) => isOfCard(piece, "card") && samePosition(piece, card))) continue;
    const tiles = scene.pieces.filter((piece) => isOfCard(piece, "symbol"));
    for (const tile of tiles) pose(tile, { alpha: passed });
    if (tiles.length > 0) pose(add(scene, { ...card }), { alpha: 1 - passed });
  }
}
