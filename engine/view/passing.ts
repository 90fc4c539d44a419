// An event's first moments, in which its frame dissolves from the last event's, whichever effects play on it.
import type { StockEffect } from "../declare/cue.ts";
import { samePosition } from "../declare/position.ts";
import type { Moment } from "../timeline/moment.ts";
import { timeOf } from "../timeline/timeline.ts";
import { add, LINGER_MS, pose } from "./effects/shot.ts";
import { phase } from "./scene/curves.ts";
import { dissolved, dissolvedShapes } from "./scene/dissolve.ts";
import { standsOn, type Piece, type Scene } from "./scene/scene.ts";
import type { Shape } from "./scene/shapes.ts";

/** From 0 to 1 at the start of the current event. It is 1 by the event's end, so that a step shows the state alone. */
export function passedAt({ timeline, seq, ms }: Moment): number {
  const [start, end] = [timeOf(timeline, seq - 1), timeOf(timeline, seq)];
  return ms >= end ? 1 : phase(ms, start, Math.min(start + LINGER_MS, end));
}

/** The moment as it would be had the current event not come: the clips that were under way go on, and no other starts. */
export function withoutEvent(moment: Moment): Moment {
  const { timeline, seq } = moment;
  const began = timeOf(timeline, seq - 1);
  const clips = timeline.clips.filter(({ event, start }) => event.seq < seq || start < began);
  return { ...moment, seq: seq - 1, timeline: { ...timeline, clips } };
}

/**
 * All but the pieces. `drawnIn` are the marks of the event's own effects, which also draw in any underlay. The words and
 * meters become shapes only as the scene is composed, so they dissolve there.
 */
export function pass(scene: Scene, last: Scene, passed: number, drawnIn: ReadonlySet<Shape>): void {
  scene.marks = dissolvedShapes(last.marks, scene.marks, passed, drawnIn);
  for (const [name, shapes] of Object.entries(last.underlay))
    scene.underlay[name] ??= dissolvedShapes(shapes, [], passed);
  scene.leaving = { scene: { ...last, pieces: [], marks: [], underlay: {} }, t: passed };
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
    const { staying, leaving } = dissolved(among(earlier), among(scene), passed, { keyOf });
    return [...staying, ...leaving];
  });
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
