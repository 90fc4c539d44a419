import type { Clip, CueSheet } from "../../../engine/timeline/index.ts";

/** A clip, on one of the rows that share its lane where clips overlap. */
export interface PlacedClip {
  readonly clip: Clip;
  readonly row: number;
  rows: number;
}

export interface Lane {
  readonly name: string;
  readonly clips: readonly PlacedClip[];
}

/** These show in this order even when empty, so that lanes don't jump about from round to round. */
const USUAL = ["Reels", "Feature", "Meters", "Wins", "Flourish", "Sound"];
const MOST_ROWS = 3;
/** Of a track of keys, in pixels. */
export const TRACK_HEIGHT = 16;

export function lanesOf(clips: readonly Clip[], sheet: CueSheet): Lane[] {
  const usual = USUAL.filter((name) => sheet.cues.some(({ lane }) => lane === name));
  return [...new Set([...usual, ...clips.map(({ cue }) => cue.lane)])].map((name) => ({
    name,
    clips: stacked(clips.filter(({ cue }) => cue.lane === name)),
  }));
}

export function keyOf({ event, cue }: Clip, before = 0): string {
  return `${event.seq - before} ${cue.name}`;
}

function stacked(clips: readonly Clip[]): PlacedClip[] {
  const placed: PlacedClip[] = [];
  let [group, rowEnds]: [PlacedClip[], number[]] = [[], []];
  for (const clip of clips.toSorted((a, b) => a.start - b.start)) {
    if (clip.start === clip.end) {
      placed.push({ clip, row: 0, rows: 1 });
      continue;
    }
    if (rowEnds.every((end) => end <= clip.start)) [group, rowEnds] = [[], []];
    const free = rowEnds.findIndex((end) => end <= clip.start);
    const row = free >= 0 ? free : rowEnds.length < MOST_ROWS ? rowEnds.length : rowEnds.indexOf(Math.min(...rowEnds));
    const widens = row === rowEnds.length;
    rowEnds[row] = Math.max(rowEnds[row] ?? 0, clip.end);
    if (widens) for (const other of group) other.rows = rowEnds.length;
    group.push({ clip, row, rows: rowEnds.length });
    placed.push(group.at(-1)!);
  }
  return placed;
}
