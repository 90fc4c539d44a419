import { counted, type AnyEvent } from "../../engine/events/index.ts";
import {
  diffSettings,
  diffTurns,
  pairTurns,
  type SettingChange,
  type Side,
  type TurnDiff,
} from "../../engine/log/index.ts";
import { sheetIfFit } from "../../engine/timeline/index.ts";
import { Playback } from "../playback/playback.ts";
import { Replay } from "../playback/replay.ts";
import { roundTurnsOf, type TurnSpan } from "../playback/rounds.ts";
import type { Work } from "../playback/sliced.ts";
import type { Reran } from "./jobs.ts";

export type Letter = "a" | "b";

/** The open replay against another. Differences run from A to B. */
export interface Compared {
  /** Which is the open replay: A, but B where it is a fork of the other, so that old comes before new. */
  readonly own: Letter;
  readonly other: Letter;
  /** The other's name. */
  readonly name: string;
  /** The other, under the open replay's cue sheet if that fits it, so that the same event takes the same time. */
  readonly playback: Playback;
  readonly replay: Replay;
  /** For each of the open replay's turns that has one, the index of its counterpart in the other. */
  readonly counterparts: ReadonlyMap<number, number>;
  readonly turns: readonly TurnDiff[];
  readonly settings: readonly SettingChange[];
  /** Where B is a rerun: the places at which it could not follow A's commands. */
  readonly departures?: Reran["departures"];
}

/** Where one of the two was forked from the other, which is the parent. */
export type Parent = "own" | "other";

export function* compare(own: Replay, other: Replay, name: string, parent?: Parent): Work<Compared> {
  const reversed = parent === "other";
  const [a, b] = reversed ? [other, own] : [own, other];
  const [first, last] = parent ? forkedTurns(a, b) : [0, a.turns.length - 1];
  const sideA = yield* scaled(sideOf(a, [first, last]), 0, 0.2);
  const sideB = yield* scaled(sideOf(b, [0, b.turns.length - 1]), 0.2, 0.4);
  const counterparts = new Map<number, number>();
  const turns: TurnDiff[] = [];
  for (const { indexes, diff } of pairTurns(sideA, sideB)) {
    const [atA, atB] = indexes;
    if (atA !== undefined && atB !== undefined) {
      if (reversed) counterparts.set(atB, first + atA);
      else counterparts.set(first + atA, atB);
    }
    if (diff) turns.push(pastTheForce(diff, a, b));
    yield 0.4 + 0.6 * (atA === undefined ? atB! / b.turns.length : atA / sideA.commands.length);
  }
  const cues = sheetIfFit(own.header.cues, other.vocabulary);
  return {
    own: reversed ? "b" : "a",
    other: reversed ? "a" : "b",
    name,
    playback: new Playback(other.withHeader({ ...other.header, cues, overrides: undefined })),
    replay: other,
    counterparts,
    turns,
    settings: diffSettings({ ...a.header, start: sideA.start }, b.header),
  };
}

/** The parent's turns that a fork stands for: from the forked round on, as many rounds as the fork has. */
function forkedTurns(parent: Replay, fork: Replay): TurnSpan {
  const first = parent.turnAt(fork.header.parent!.seq);
  const rounds = roundTurnsOf(parent).filter((turn) => turn >= first);
  return [first, rounds[roundTurnsOf(fork).length - 1] ?? parent.turns.length - 1];
}

/** Such as "2 rounds and 1 other command differ". */
export function describeDifferences(turns: readonly TurnDiff[]): string {
  const rounds = turns.filter(({ a, b }) => (a ?? b)!.type === "RoundStarted").length;
  const parts = [
    ...(rounds > 0 ? [counted(rounds, "round")] : []),
    ...(rounds < turns.length ? [counted(turns.length - rounds, rounds > 0 ? "other command" : "command")] : []),
  ];
  return `${parts.join(" and ")} ${turns.length === 1 ? "differs" : "differ"}`;
}

/** A fork's command differs from its parent's by design. What matters is the first event that the force changes. */
function pastTheForce(diff: TurnDiff, a: Replay, b: Replay): TurnDiff {
  if (diff.first.fields.join() !== "force") return diff;
  const rows = diffTurns(a.eventsOf(a.turnAt(diff.a!.seq)), b.eventsOf(b.turnAt(diff.b!.seq)));
  const first = rows.slice(1).find(({ same, fields }) => !same && fields.join() !== "balance");
  return first ? { ...diff, first } : diff;
}

/** A replay against what its commands gave when they were played again. */
export function* compareWithRerun(replay: Replay, { header, chunks, departures }: Reran, name: string): Work<Compared> {
  return { ...(yield* compare(replay, new Replay(header, chunks), name)), departures };
}

function* sideOf(replay: Replay, [first, last]: TurnSpan): Work<Side> {
  const commands: AnyEvent[] = [];
  for (const { seq } of replay.turns.slice(first, last + 1)) {
    commands.push(replay.eventAt(seq)!);
    yield seq / replay.length;
  }
  return {
    vocabulary: replay.vocabulary,
    start: replay.startOf(first),
    commands,
    turnAt: (index) => replay.eventsOf(first + index),
  };
}

/** Work as one stretch of a longer piece's progress. */
function* scaled<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}
