import { samePosition, type Position } from "../../declare/position.ts";
import { fieldsIn, type AnyEvent } from "../../events/types.ts";
import type { State } from "../../state/state.ts";
import type { Moment } from "../../timeline/moment.ts";
import { progressOf, progressOfCell, timeOf, type Clip } from "../../timeline/timeline.ts";
import { GOLD, multiplied } from "../colours.ts";
import type { Palette } from "../palette.ts";
import { phase } from "../scene/curves.ts";
import { symbolPiece } from "../scene/rest.ts";
import type { Piece, Scene, Stance } from "../scene/scene.ts";
import type { ViewShot } from "../view.ts";

export interface ShotCell extends Position {
  /** This cell's own eased progress, after its stagger. */
  readonly t: number;
}

/** A clip at one moment: all that its effect may depend on. */
export interface Shot extends Omit<ViewShot<AnyEvent>, "play"> {
  readonly clip: Clip;
  /** On the clip's timeline. */
  readonly ms: number;
  readonly palette: Palette;
  /** The state that the frame is of, which later events may have changed. */
  readonly now: State;
  readonly atRest: (state: State) => Scene;
}

/** Changes the scene of the state after the event, to show the way there. */
export type EffectPlayer = (scene: Scene, shot: Shot) => void;

/** How long what an event showed takes to fade, once the next has begun. */
export const LINGER_MS = 120;

export function* shotsAt(moment: Moment, now: State, palette: Palette, atRest: Shot["atRest"]): Generator<Shot> {
  const { timeline, states, vocabulary, seq, ms } = moment;
  for (const clip of timeline.clips) {
    const { event } = clip;
    const isEarly = event.seq > seq;
    if (isEarly && ms <= clip.start) continue;
    const hold = holdOf(clip, moment);
    if (hold === 0) continue;
    const [before, after] = [states.after(event.seq - 1), states.after(event.seq)];
    const cells = clip.cells.flatMap((cell, at) => {
      const stands = isEarly
        ? now.grid[cell.col]?.[cell.row] !== undefined
        : after.spin?.spin === now.spin?.spin && symbolAt(after, cell) === symbolAt(now, cell);
      return stands ? [{ col: cell.col, row: cell.row, t: progressOfCell(clip, at, ms) }] : [];
    });
    const feature = featureNamedBy(event, palette) ?? palette.featureIn(after) ?? palette.featureIn(before);
    const colour = feature ? palette.colourOf(feature) : GOLD;
    const t = progressOf(clip, ms);
    yield { clip, ms, event, config: vocabulary.config, before, after, now, t, cells, hold, colour, palette, atRest };
  }
}

function featureNamedBy(event: AnyEvent, { vocabulary }: Palette): string | undefined {
  const { fields } = vocabulary.kindOf(event);
  const name = Object.keys(fields).find((key) => fields[key]!.kind === "feature");
  return name === undefined ? undefined : (fieldsIn(event)[name] as string | undefined);
}

function holdOf({ event, eventStart, start, end }: Clip, { timeline, seq, ms }: Moment): number {
  // One that is over before its event does not come back with it.
  if (start < eventStart && end <= eventStart) return 1 - phase(ms, end, end + LINGER_MS);
  if (event.seq === seq || ms < end) return 1;
  const released = Math.max(end, timeOf(timeline, event.seq));
  // Gone by the time the next event is done, so that a step to that one shows it alone.
  const gone = Math.min(released + LINGER_MS, timeOf(timeline, event.seq + 1));
  return ms >= gone ? 0 : 1 - phase(ms, released, gone);
}

export function symbolAt({ grid }: State, { col, row }: Position): string | undefined {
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
export function restore(scene: Scene, { before, palette }: Shot, { col, row }: Position): Piece | undefined {
  const cell = before.grid[col]?.[row];
  return cell ? add(scene, symbolPiece(cell, before, palette)) : undefined;
}

export function add(scene: Scene, piece: Piece): Piece {
  scene.pieces.push(piece);
  return piece;
}

/** Lays a pose over the one that a piece has, so that overlapping effects add up. */
export function pose(piece: Piece | undefined, change: Partial<Stance & Pick<Piece, "scaleX" | "scaleY">>): void {
  if (!piece) return;
  const { dx = 0, dy = 0, scale = 1, scaleX = scale, scaleY = scale, rotation = 0, alpha = 1 } = change;
  piece.dx += dx;
  piece.dy += dy;
  piece.scaleX *= scaleX;
  piece.scaleY *= scaleY;
  piece.rotation += rotation;
  piece.alpha *= phase(alpha);
  if (change.tint) piece.tint = multiplied(piece.tint ?? "#ffffff", change.tint);
}

/** The part of its duration that the clip has spent on one of its cells, with no easing. */
export function elapsed({ clip, ms }: Shot, index: number): number {
  const start = clip.start + index * clip.cue.stagger;
  return clip.cue.duration === 0 ? Number(ms >= clip.start) : phase(ms, start, start + clip.cue.duration);
}

/** Where the clip is playing, by the clock alone and whatever stands there now. Without cells, the grid's middle. */
export function placesUnderWay({ cols, rows }: Scene, shot: Shot): (Position & { readonly part: number })[] {
  const places = shot.clip.cells.length > 0 ? shot.clip.cells : [{ col: (cols - 1) / 2, row: (rows - 1) / 2 }];
  return places
    .map(({ col, row }, index) => ({ col, row, part: elapsed(shot, index) }))
    .filter(({ part }) => part > 0 && part < 1);
}

/** The cells that are still on their way. */
export function moving({ cells }: Shot): ShotCell[] {
  return cells.filter(({ t }) => t !== 1);
}
