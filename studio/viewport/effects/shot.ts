import type { Config } from "../../../engine/config/schema.ts";
import { samePosition } from "../../../engine/events/cells.ts";
import type { ArcanaEvent, Position } from "../../../engine/events/types.ts";
import type { GameState } from "../../../engine/state/state.ts";
import { ease } from "../../../engine/timeline/easing.ts";
import type { Moment } from "../../../engine/timeline/moment.ts";
import { timeOf, type Clip } from "../../../engine/timeline/timeline.ts";
import { colourOf, GOLD } from "../../art/colours.ts";
import { phase } from "../scene/curves.ts";
import { faceOf, featureOf, reapOf } from "../scene/rest.ts";
import { pieceOf, type Piece, type Scene } from "../scene/scene.ts";

export interface ShotCell extends Position {
  /** This cell's own eased progress, after its stagger. */
  readonly t: number;
}

/** A clip at one moment: all that its effect may depend on. */
export interface Shot {
  readonly clip: Clip;
  readonly event: ArcanaEvent;
  readonly config: Config;
  readonly before: GameState;
  readonly after: GameState;
  /** Eased, from 0 before the clip to 1 after it. Some easings pass 1 on the way. */
  readonly t: number;
  /** Without those that a later event has changed again. */
  readonly cells: readonly ShotCell[];
  /** 1 until the clip has ended and its event is no longer current. What an effect leaves on show then fades by it. */
  readonly hold: number;
  /** Of the feature in play. */
  readonly colour: string;
}

/** Changes the scene of the state after the event, to show the way there. */
export type EffectPlayer = (scene: Scene, shot: Shot) => void;

const LINGER_MS = 120;

export function* shotsAt(moment: Moment, now: GameState): Generator<Shot> {
  const { timeline, states, config, seq, ms } = moment;
  for (const clip of timeline.clips) {
    const { event, cue } = clip;
    if (event.seq > seq) return;
    const hold = holdOf(clip, moment);
    if (hold === 0) continue;
    const before = states[event.seq - timeline.before - 1]!;
    const after = states[event.seq - timeline.before]!;
    const progress = (start: number, end: number): number =>
      end === clip.start ? Number(ms >= end) : ease(cue.easing, (ms - start) / (end - start));
    const cells = clip.cells.flatMap((cell, at) => {
      const start = clip.start + (cue.duration > 0 ? at * cue.stagger : 0);
      const stands = after.spin?.spin === now.spin?.spin && symbolAt(after, cell) === symbolAt(now, cell);
      return stands ? [{ col: cell.col, row: cell.row, t: progress(start, start + cue.duration) }] : [];
    });
    const feature = "feature" in event ? event.feature : (featureOf(after) ?? featureOf(before));
    const colour = feature ? colourOf(feature) : GOLD;
    yield { clip, event, config, before, after, t: progress(clip.start, clip.end), cells, hold, colour };
  }
}

function holdOf({ event, end }: Clip, { timeline, seq, ms }: Moment): number {
  if (event.seq === seq || ms < end) return 1;
  const released = Math.max(end, timeOf(timeline, event.seq));
  // Gone by the time the next event is done, so that a step to that one shows it alone.
  const gone = Math.min(released + LINGER_MS, timeOf(timeline, event.seq + 1));
  return ms >= gone ? 0 : 1 - phase(ms, released, gone);
}

export function symbolAt({ grid }: GameState, { col, row }: Position): string | undefined {
  return grid[col]?.[row]?.symbolId;
}

/** The symbol on a cell, or the card that starts there. */
export function pieceAt(scene: Scene, cell: Position): Piece | undefined {
  return scene.pieces.find((piece) => samePosition(piece, cell) && ["symbol", "card"].includes(piece.art.kind));
}

export function coverAt(scene: Scene, cell: Position): Piece | undefined {
  return scene.pieces.find((piece) => samePosition(piece, cell) && piece.art.kind === "cover");
}

/** Puts back the symbol that a cell held before the event. */
export function restore(scene: Scene, { before, config }: Shot, cell: Position): Piece | undefined {
  const symbolId = symbolAt(before, cell);
  return symbolId === undefined
    ? undefined
    : add(scene, pieceOf({ kind: "symbol", ...faceOf(config, symbolId) }, cell));
}

export function add(scene: Scene, piece: Piece): Piece {
  scene.pieces.push(piece);
  return piece;
}

/** Lays a pose over the one that a piece has, so that overlapping effects add up. */
export function pose(
  piece: Piece | undefined,
  change: Partial<Omit<Piece, "art" | "col" | "row">> & { scale?: number },
): void {
  if (!piece) return;
  const { dx = 0, dy = 0, scale = 1, scaleX = scale, scaleY = scale, rotation = 0, alpha = 1 } = change;
  piece.dx += dx;
  piece.dy += dy;
  piece.scaleX *= scaleX;
  piece.scaleY *= scaleY;
  piece.rotation += rotation;
  piece.alpha *= phase(alpha);
}

/** Takes the reap bar back by the part of the event's change that is still to come. */
export function rewindReap({ reap }: Scene, { before, after, config, t }: Shot): void {
  const [from, to] = [reapOf(before, config), reapOf(after, config)];
  if (!reap || !from || !to) return;
  reap.value = Math.max(0, reap.value + (from.value - to.value) * (1 - phase(t)));
  reap.filled += (from.filled - to.filled) * (1 - phase(t));
}

/** The cells that are still on their way. */
export function moving({ cells }: Shot): ShotCell[] {
  return cells.filter(({ t }) => t !== 1);
}
