// The user's art that plays by its name alone, with no cue.
import type { Position } from "../declare/position.ts";
import type { Moment } from "../timeline/moment.ts";
import { timeOf } from "../timeline/timeline.ts";
import { symbolAt } from "./effects/shot.ts";
import { standsOn, type Scene, type SceneOptions } from "./scene/scene.ts";
import type { Playing } from "./scene/shapes.ts";

export const ANIMATIONS = ["idle", "land", "win"] as const;
export type Animation = (typeof ANIMATIONS)[number];

/** Single images of these names. */
export const SCENERY = { background: "background", frame: "frame" } as const;

const FRAME_MS = 1000 / 24;

export function animationName(symbolId: string, animation: Animation): string {
  return `${symbolId}_${animation}`;
}

/** A symbol's landing or winning, which has begun. */
interface Run {
  readonly animation: Animation;
  readonly start: number;
  readonly cell: Position;
  readonly symbolId: string | undefined;
}

/** Gives the grid the user's frame, and each symbol the image that its animations show now. */
export function applyOwnArt(scene: Scene, moment: Moment, { sequences, reducedMotion }: SceneOptions): void {
  if (!sequences?.size) return;
  if (sequences.get(SCENERY.frame) === 1) scene.framed = true;
  const runs = reducedMotion ? [] : runsAt(moment);
  for (const piece of scene.pieces) {
    const { art } = piece;
    if (art.kind !== "symbol" && art.kind !== "card") continue;
    const own = runs.filter(({ cell, symbolId }) => symbolId === art.symbolId && standsOn(piece, cell));
    const playing =
      own.flatMap((run) => frameOfRun(run, moment, sequences) ?? []).at(-1) ??
      idleFrame(art.symbolId, reducedMotion ? 0 : moment.ms, sequences);
    if (playing) piece.art = { ...art, playing };
  }
}

/** Those of the spin in play, the latest last. A landing starts as its event ends, and a win as its event starts. */
function runsAt({ timeline, states, turn, vocabulary, seq }: Moment): Run[] {
  const runs: Run[] = [];
  const played = turn.slice(0, Math.max(0, seq - timeline.before));
  const spinStart = played.findLastIndex(({ type }) => type === "SpinStarted");
  for (const event of played.slice(Math.max(0, spinStart))) {
    const [before, after] = [states.after(event.seq - 1), states.after(event.seq)];
    const begin = (animation: Animation, start: number, cells: readonly Position[]): void => {
      for (const cell of cells) runs.push({ animation, start, cell, symbolId: symbolAt(after, cell) });
    };
    for (const win of after.spin?.wins.slice(before.spin?.wins.length) ?? []) {
      begin("win", timeOf(timeline, event.seq - 1), win.cells);
    }
    if (!vocabulary.kindOf(event).does.some(({ op }) => op === "land" || op === "place" || op === "move")) continue;
    const cells = timeline.clips.find((clip) => clip.event === event)?.cells ?? [];
    const landed = cells.filter(({ col, row }) => !before.grid[col]?.[row]?.held);
    begin("land", timeOf(timeline, event.seq), landed);
  }
  return runs;
}

function frameOfRun(run: Run, { ms, timeline }: Moment, sequences: ReadonlyMap<string, number>): Playing | undefined {
  const sequence = animationName(run.symbolId!, run.animation);
  const frames = sequences.get(sequence) ?? 0;
  // Time stops with the round, so one that would outlast it hurries.
  const length = Math.min(frames * FRAME_MS, timeline.duration - run.start);
  const played = ms - run.start;
  return played >= 0 && played < length ? { sequence, frame: Math.floor((played / length) * frames) } : undefined;
}

function idleFrame(symbolId: string, ms: number, sequences: ReadonlyMap<string, number>): Playing | undefined {
  const sequence = animationName(symbolId, "idle");
  const frames = sequences.get(sequence);
  return frames ? { sequence, frame: Math.floor(ms / FRAME_MS) % frames } : undefined;
}
