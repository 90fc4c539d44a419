// The effect "spin". A reel turns from the start of its spin, long before its own event, so it is drawn from the whole moment.
import { ease } from "../../declare/easing.ts";
import { BASE_MODE } from "../../declare/manifest.ts";
import { placeOn, stripOf, stripsOn } from "../../declare/strips.ts";
import type { KnownEvent } from "../../events/types.ts";
import type { State } from "../../state/state.ts";
import type { Moment } from "../../timeline/moment.ts";
import { timeOf, type Clip } from "../../timeline/timeline.ts";
import type { Palette } from "../palette.ts";
import { phase } from "../scene/curves.ts";
import { piecesOf } from "../scene/rest.ts";
import { pieceOf, rowsOf, type Piece, type Scene } from "../scene/scene.ts";
import { add, pose } from "./shot.ts";

/** In cells a millisecond, on a reel of three rows. A taller one is drawn smaller, so it turns faster. */
const SPEED = 0.02;
const RUN_UP_MS = 280;
/** From one reel's start to the next one's. */
const LEAD_MS = 30;
/** How far a reel goes while it brakes, as a part of how far it would at full speed. Under a third, it overshoots. */
const BRAKING = 0.18;

/** A reel on its way. */
interface Run {
  readonly clip: Clip;
  readonly landing: KnownEvent<"ReelLanded">;
  /** The `seq` of the event with which it set off. */
  readonly first: number;
}

interface Travel {
  /** In whole cells, from the old symbols to the new. */
  readonly distance: number;
  /** What is left of that. It is below 0 while the reel springs back. */
  readonly left: number;
  /** From 0 at rest to 1. */
  readonly speed: number;
}

/** Draws each reel that is turning, in the place of what the effects have put in its column. */
export function spinReels(scene: Scene, moment: Moment, palette: Palette): void {
  for (const run of runsAt(moment)) turn(scene, run, moment, palette);
}

function runsAt(moment: Moment): Iterable<Run> {
  const runs = new Map<number, Run>();
  for (const clip of moment.timeline.clips) {
    const landing = clip.event;
    if (clip.cue.effect !== "spin" || landing.type !== "ReelLanded" || clip.end <= moment.ms) continue;
    const first = setOffOf(landing, moment);
    if (first > moment.seq) break;
    runs.set(landing.col, { clip, landing, first });
  }
  return runs.values();
}

/** A reel sets off with its spin, or else after the last event that wrote anything but another reel. */
function setOffOf({ seq, col }: KnownEvent<"ReelLanded">, { turn, timeline, vocabulary }: Moment): number {
  for (let at = seq - timeline.before - 2; at >= 0; at--) {
    const event = turn[at]!;
    if (event.type === "SpinStarted") return turn[at - 1]?.type === "RoundStarted" ? event.seq - 1 : event.seq;
    const writes = event.type === "ReelLanded" ? event.col === col : vocabulary.kindOf(event).does.length > 0;
    if (writes) return event.seq + 1;
  }
  return seq;
}

function turn(scene: Scene, run: Run, moment: Moment, palette: Palette): void {
  const { states, vocabulary } = moment;
  const { landing } = run;
  const { col, stop = 0 } = landing;
  const [before, after] = [states.after(run.first - 1), states.after(landing.seq)];
  // A painted reel is on no strip, so any of its column's leads up to it.
  const strip = stripOf(vocabulary.config, landing, after.mode === BASE_MODE) ?? stripsOn(vocabulary.config, col)[0];
  if (!strip) return;
  const [rows, oldRows] = [landing.symbols.length, before.grid[col]?.length ?? 0];
  const { distance, left, speed } = travelOf(run, rows, moment);
  const turns = (piece: Piece): boolean =>
    piece.col === col && piece.art.kind !== "cover" && !(piece.held && after.grid[col]?.[piece.row]?.held);
  const columnOf = (state: State): Piece[] => piecesOf(state, palette).filter(turns);
  const band = [...columnOf(after), ...columnOf(before).map((piece) => ({ ...piece, row: piece.row + distance }))];
  for (let row = Math.floor(left); row < left + rows; row++) {
    if ((row >= 0 && row < rows) || (row >= distance && row < distance + oldRows)) continue;
    band.push(pieceOf({ kind: "symbol", ...palette.faceOf(strip.symbols[placeOn(strip, stop + row)]!) }, { col, row }));
  }
  scene.pieces = scene.pieces.filter((piece) => !turns(piece));
  for (const piece of band) {
    const top = piece.row - left;
    // Nothing cuts a short column off, so what passes its ends fades.
    const shown = phase(top + rowsOf(piece)) * phase((piece.row >= distance ? Math.max(rows, oldRows) : rows) - top);
    if (shown > 0) pose(add(scene, piece), { dy: -left, scaleY: 1 + 0.14 * speed, alpha: shown * (1 - 0.45 * speed) });
  }
}

/** It runs up to speed, keeps that until its cue starts, and brakes through the cue. */
function travelOf({ clip, landing, first }: Run, rows: number, { timeline, ms }: Moment): Travel {
  const opening = Math.min(timeOf(timeline, first - 1), clip.start);
  const start = opening + Math.min(landing.col * LEAD_MS, (clip.start - opening) / 2);
  const [running, braking] = [clip.start - start, clip.end - clip.start];
  const runUp = Math.min(RUN_UP_MS, running);
  // Each of these is a way, as the time that it would take at full speed.
  const whole = running - runUp / 2 + BRAKING * braking;
  const distance = Math.max(rows, Math.round(whole * SPEED * Math.sqrt(rows / 3)));
  if (ms <= start) return { distance, left: distance, speed: 0 };
  if (ms < clip.start) {
    const speed = phase(ms - start, 0, runUp);
    const gone = (runUp * speed ** 2) / 2 + Math.max(0, ms - start - runUp);
    return { distance, left: distance * (1 - gone / whole), speed };
  }
  const t = ease(clip.cue.easing, (ms - clip.start) / braking);
  const toGo = braking * (1 - t) ** 2 * (BRAKING + (2 * BRAKING - 1) * t);
  return { distance, left: (distance * toGo) / whole, speed: 1 - phase(t, 0, 0.4) };
}
