import type { Config } from "../../engine/config/schema.ts";
import type { ArcanaEvent } from "../../engine/events/types.ts";
import { diffTurns } from "../../engine/log/diff-turns.ts";
import { diffSettings, pairTurns, type SettingChange, type Side, type TurnDiff } from "../../engine/log/diff.ts";
import { Rerun, type Departure } from "../../engine/log/rerun.ts";
import { ChunkWriter } from "../playback/chunks.ts";
import { Playback } from "../playback/playback.ts";
import { Replay } from "../playback/replay.ts";
import type { Work } from "../playback/sliced.ts";

/** The open replay, A, against another, B. */
export interface Compared {
  readonly name: string;
  /** B, under A's cue sheet, so that both take the same time over the same event. */
  readonly playback: Playback;
  readonly replay: Replay;
  /** For each of A's turns that has one, the index of its counterpart in B. */
  readonly counterparts: ReadonlyMap<number, number>;
  readonly turns: readonly TurnDiff[];
  readonly settings: readonly SettingChange[];
  /** Where B is a rerun: the places at which it could not follow A's commands. */
  readonly departures?: readonly Departure[];
}

export function* compare(a: Replay, b: Replay, name: string): Work<Compared> {
  const [sideA, sideB] = [yield* scaled(sideOf(a), 0, 0.2), yield* scaled(sideOf(b), 0.2, 0.4)];
  const counterparts = new Map<number, number>();
  const turns: TurnDiff[] = [];
  for (const { indexes, diff } of pairTurns(sideA, sideB)) {
    const [atA, atB] = indexes;
    if (atA !== undefined && atB !== undefined) counterparts.set(atA, atB);
    if (diff) turns.push(pastTheForce(diff, a, b));
    yield 0.4 + 0.6 * (atA === undefined ? atB! / b.turns.length : atA / a.turns.length);
  }
  const playback = new Playback(b.withHeader({ ...b.header, cues: a.header.cues, overrides: undefined }));
  return { name, playback, replay: b, counterparts, turns, settings: diffSettings(a.header, b.header) };
}

/** A fork's command differs from its parent's by design. What matters is the first event that the force changes. */
function pastTheForce(diff: TurnDiff, a: Replay, b: Replay): TurnDiff {
  if (diff.first.fields.join() !== "force") return diff;
  const rows = diffTurns(a.eventsOf(a.turnAt(diff.a!.seq)), b.eventsOf(b.turnAt(diff.b!.seq)));
  const first = rows.slice(1).find(({ same, fields }) => !same && fields.join() !== "balance");
  return first ? { ...diff, first } : diff;
}

/** Plays a replay's commands again under a config, and compares the two. */
export function* compareWithRerun(replay: Replay, config: Config, name: string): Work<Compared> {
  const departures: Departure[] = [];
  const rerun = new Rerun(replay.header, config, (departure) => departures.push(departure));
  const writer = new ChunkWriter(rerun.header.start);
  for (const turn of replay.eachTurn()) {
    for (const played of rerun.play(turn)) writer.add(played);
    yield (0.4 * turn[0]!.seq) / replay.length;
  }
  return { ...(yield* scaled(compare(replay, new Replay(rerun.header, writer.chunks()), name), 0.4, 1)), departures };
}

function* sideOf(replay: Replay): Work<Side> {
  const commands: ArcanaEvent[] = [];
  for (const { seq } of replay.turns) {
    commands.push(replay.eventAt(seq)!);
    yield seq / replay.length;
  }
  return { start: replay.header.start, commands, turnAt: (index) => replay.eventsOf(index) };
}

/** Work as one stretch of a longer piece's progress. */
function* scaled<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}
