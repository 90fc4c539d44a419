import type { Replay } from "./replay.ts";

/** Rounds by their place in a replay, from 1: their numbers may repeat, or be of other seeds. */
export interface Rounds {
  readonly first: number;
  readonly last: number;
}

/** A run of turns, by index. */
export type TurnSpan = readonly [first: number, last: number];

/** The index of each turn that is a round. */
export function roundTurnsOf(replay: Replay): number[] {
  return replay.turns.flatMap(({ round }, turn) => (round ? [turn] : []));
}

/** A turn's round. A command between rounds goes with the round that it leads up to, or else with the last. */
export function roundAt(replay: Replay, turn: number): Rounds | undefined {
  const rounds = roundTurnsOf(replay);
  const place = rounds.findIndex((index) => index >= turn) + 1 || rounds.length;
  return place > 0 ? { first: place, last: place } : undefined;
}

/** The turns of some rounds, with the commands just before or after them if `turn` is one that goes with them. */
export function spanOf(replay: Replay, { first, last }: Rounds, turn: number): TurnSpan {
  const rounds = roundTurnsOf(replay);
  const [from, to] = [rounds[first - 1]!, rounds[last - 1]!];
  const leadIn = (rounds[first - 2] ?? -1) + 1;
  return [
    turn >= leadIn && turn < from ? leadIn : from,
    turn > to && last === rounds.length ? replay.turns.length - 1 : to,
  ];
}
