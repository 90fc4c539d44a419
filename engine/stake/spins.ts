// Books do not say where a spin starts. It is told from where their boards and counters stand.
import type { BookEvent } from "./book.ts";
import { heightsIn } from "./reels.ts";
import { reelsIn } from "./symbols.ts";

export interface SpinStart {
  readonly heights: readonly number[];
  /** Whether it starts with an `updateFreeSpin`. */
  readonly isCounted: boolean;
}

/** After one of these, a counter was of the spin before. */
const CLOSING = new Set(["winInfo", "tumbleBoard", "setWin", "setTotalWin", "freeSpinEnd", "freeSpinTrigger"]);

/** By the place of its first event: its board, or the last counter before that. */
export function spinStartsIn(events: readonly BookEvent[], padding: number): Map<number, SpinStart> {
  const starts = new Map<number, SpinStart>();
  let counter: number | undefined;
  events.forEach((event, at) => {
    if (event.type === "updateFreeSpin") counter = at;
    if (CLOSING.has(event.type)) counter = undefined;
    const reels = event.type === "reveal" && reelsIn(event);
    if (!reels) return;
    starts.set(counter ?? at, { heights: heightsIn(reels, padding), isCounted: counter !== undefined });
    counter = undefined;
  });
  return starts;
}
