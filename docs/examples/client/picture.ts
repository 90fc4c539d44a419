import type { Position } from "arcana-engine";
import type { Tick } from "arcana-engine/timeline";
import type rules from "./arcana.game.ts";
import { EFFECTS } from "./effects.ts";

export type Rules = typeof rules;
type State = Tick<Rules>["state"];

/** Places and sizes are in cells. */
export interface Tile {
  /** A symbol's id, or "COVER". */
  art: string;
  col: number;
  row: number;
  dy: number;
  scale: number;
  alpha: number;
}

/** A line through the middles of cells. */
export interface Stroke {
  points: Position[];
  colour: string;
  alpha: number;
}

export interface Picture {
  cols: number;
  rows: number;
  /** Sideways, for a shake. */
  dx: number;
  tiles: Tile[];
  strokes: Stroke[];
  banner: { text: string; alpha: number };
  status: string;
  win: number;
}

/** The state as shown so far, with each clip that is playing laid over it. */
export function pictureOf({ state, playing }: Tick<Rules>): Picture {
  const picture: Picture = {
    cols: state.grid.length,
    rows: Math.max(...state.grid.map((column) => column.length)),
    dx: 0,
    tiles: tilesOf(state),
    strokes: [],
    banner: { text: "", alpha: 0 },
    status: statusOf(state),
    win: state.round?.win ?? 0,
  };
  for (const clip of playing) EFFECTS[clip.cue.effect]?.(picture, clip, tilesOf(clip.before));
  return picture;
}

function tilesOf({ grid }: State): Tile[] {
  return grid.flat().flatMap((cell) => {
    if (!cell) return [];
    const art = "mysteryMask" in cell && cell.mysteryMask ? "COVER" : cell.symbolId;
    return { art, col: cell.col, row: cell.row, dy: 0, scale: 1, alpha: 1 };
  });
}

function statusOf({ round, spin, freeSpins }: State): string {
  if (!round) return "Press Spin";
  return freeSpins && spin?.spin ? `Free spin ${spin.spin}` : "";
}
