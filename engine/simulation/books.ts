// The workers' part in publishing: looking rounds over, and printing those that were picked.
import type { Turn } from "../events/turns.ts";
import { LineBuffer } from "../log/line-buffer.ts";
import type { Stratum } from "../rules/exact.ts";
import { Table } from "../rules/table.ts";
import { BET } from "../stake/book.ts";
import { bookEventsOf } from "../stake/published.ts";
import { isDiscoveryEvent, type Discovery } from "../wand/discoveries.ts";
import { betOf, type Play, type Span } from "./play.ts";
import { inRound } from "./refusal.ts";
import { seatOf } from "./sample.ts";

/** A span's rounds, in order. */
export interface Scouted {
  /** In credits. */
  readonly wins: Float64Array;
  /** Each round's place in `features`. */
  readonly kinds: Uint16Array;
  /** Each set of features that some round triggered, sorted. */
  readonly features: readonly (readonly string[])[];
}

export function scoutRounds(play: Play, { from, count }: Span, stratum: Stratum | undefined): Scouted {
  const { spin, dealer } = seatOf(play, stratum);
  const [wins, kinds] = [new Float64Array(count), new Uint16Array(count)];
  const places = new Map([["", 0]]);
  spin.watcher = undefined;
  try {
    for (let at = 0; at < count; at++) {
      dealer?.deal(from + at);
      wins[at] = spin.play(from + at);
      if (spin.triggered.length === 0) continue;
      const key = spin.triggered.toSorted().join();
      if (!places.has(key)) places.set(key, places.size);
      kinds[at] = places.get(key)!;
    }
  } catch (error) {
    throw inRound(spin.round, spin.blame(error));
  }
  return { wins, kinds, features: [...places.keys()].map((key) => key.split(",").filter(Boolean)) };
}

export interface PickedRound {
  readonly round: number;
  readonly stratum: Stratum | undefined;
}

export interface Printed {
  /** A book a line. */
  readonly bytes: Uint8Array;
  /** In credits. */
  readonly wins: readonly number[];
  /** What a wand knows after them. The books were played as if it had known all along, so that each stands alone. */
  readonly discoveries: readonly Discovery[];
}

/** In hundredths of the ordinary bet, also for a bought round. */
export function payoutFor(play: Play, win: number): number {
  return (win * BET) / betOf({ ...play, buy: false });
}

export function printBooks(play: Play, picks: readonly PickedRound[], firstId: number): Printed {
  const { game, config, seed, betPerLine, buy, wand } = play;
  const table = new Table(game, config, { balance: 0, wand });
  const played = ({ round, stratum }: PickedRound): Turn => {
    const force = stratum && seatOf(play, stratum).dealer!.deal(round);
    table.balance = betOf(play);
    try {
      const turn = table.run({ type: "PlayRound", seed, round, betPerLine, buy, force });
      return turn.some(isDiscoveryEvent) ? played({ round, stratum }) : turn;
    } catch (error) {
      throw inRound(round, error);
    }
  };
  const wins: number[] = [];
  const lines = new LineBuffer();
  picks.forEach((pick, at) => {
    const events = bookEventsOf(played(pick));
    const win = events.at(-1)!.win as number;
    wins.push(win);
    lines.add([{ id: firstId + at, payoutMultiplier: payoutFor(play, win), events }]);
  });
  return {
    bytes: lines.takeBytes(),
    wins,
    discoveries: table.spin.wand?.state.discoveries ?? [],
  };
}
