import { clear, event, field, move, place, value, type Cause, type Position } from "../define/index.ts";
import { counted, positionAt, sound, step } from "../define/raw.ts";
import type { Payer } from "./payer.ts";
import { entryFor } from "./paytable.ts";
import type { ReelWindow } from "./strips.ts";

/** In one spin. The grid after the last is paid, and stays. */
const MOST_TUMBLES = 100;

/** From 1, in its spin. */
const tumble = field.whole({ min: 1 });
export const TumbleMultiplier = value("tumbleMultiplier", { label: "Tumble ×", lasts: "spin" });

export const SymbolsBurst = event("SymbolsBurst", {
  fields: { tumble, cells: field.cells() },
  does: [clear("cells")],
  says: "tumble {tumble}: {cells} burst",
  words: (e) => `tumble ${e.tumble}: ${counted(e.cells.length, "winning symbol")} burst`,
  cues: [step("burst", "burst", "Reels", 380, { standIn: "vanish" }), sound("burst", 0, "stock:pop")],
});

export const SymbolsFell = event("SymbolsFell", {
  // Each of `from` falls to its partner in `to`. Each of `cells` takes in a symbol, from its place on its strip.
  fields: {
    tumble,
    from: field.cells(),
    to: field.cells(),
    cells: field.cells(),
    symbols: field.list(field.symbol()),
    places: field.list(field.whole()),
  },
  does: [move("from", "to"), place("cells", "symbols")],
  says: "tumble {tumble}: {symbols} fall in",
  cues: [step("fall", "fall", "Reels", 520, { standIn: "move" }), sound("fall", 320, "stock:thud")],
});

export const TumbleMultiplierSet = event("TumbleMultiplierSet", {
  fields: { factor: field.whole({ min: 1 }) },
  does: [TumbleMultiplier.set("factor")],
  says: "wins are now ×{factor}",
  cues: [step("tumble multiplier", "caption", "Meters", 350), sound("tumble multiplier", 0, "stock:chime")],
});

const TumblesStopped = event("TumblesStopped", {
  fields: { tumbles: field.whole() },
  says: "the grid stays, as a spin has at most {tumbles} tumbles",
  cues: [step("tumbles stop", "caption", "Reels", 600)],
});

export const TUMBLE_EVENTS = [SymbolsBurst, SymbolsFell, TumbleMultiplierSet, TumblesStopped] as const;

/** Pays the grid and tumbles it until nothing wins, and returns the credits. */
export function playTumbles<Paid>(
  payer: Payer,
  window: ReelWindow,
  pay: (paid: Paid) => number,
  paid: Paid,
  multipliers: readonly number[] | undefined,
): number {
  const { spin } = payer;
  let total = 0;
  let cause = spin.started;
  payer.tumbling = true;
  try {
    for (let tumbles = 0; ; tumbles++) {
      const factor = multipliers?.length ? entryFor(multipliers, tumbles + 1) : 1;
      if (factor !== payer.multiplier) setMultiplier(payer, factor, cause);
      const won = pay(paid);
      if (won === 0) return total;
      total += won;
      if (tumbles === MOST_TUMBLES) break;
      cause = fall(payer, window, tumbles + 1);
    }
    spin.log?.note(TumblesStopped, cause, { tumbles: MOST_TUMBLES });
    payer.won.fill(0);
    return total;
  } catch (error) {
    payer.won.fill(0);
    throw error;
  } finally {
    payer.tumbling = false;
    payer.multiplier = 1;
  }
}

function setMultiplier(payer: Payer, factor: number, cause: Cause): void {
  if (!Number.isInteger(factor) || factor < 1) {
    throw new RangeError(`a tumble's multiplier must be a whole number of 1 or more, not ${factor}.`);
  }
  payer.multiplier = factor;
  payer.spin.log?.note(TumbleMultiplierSet, cause, { factor });
}

interface Falls {
  readonly from: Position[];
  readonly to: Position[];
  readonly cells: Position[];
  readonly symbols: string[];
  readonly places: number[];
}

/** The winning cells leave, the others fall, and each strip goes on from above. Returns its SymbolsFell. */
function fall({ spin, grid, won }: Payer, window: ReelWindow, tumble: number): Cause {
  const { log } = spin;
  const { symbols, extras, cols } = grid;
  const burst = log?.note(SymbolsBurst, spin.started, { tumble, cells: grid.positionsOf(cellsIn(won)) });
  const falls: Falls | undefined = log && { from: [], to: [], cells: [], symbols: [], places: [] };
  const carries = extras.size > 0;
  for (let col = 0; col < cols; col++) {
    const top = grid.cellAt(col, 0);
    let free = top + grid.heightOf(col) - 1;
    for (let cell = free; cell >= top; cell--) {
      const stays = 1 - won[cell]!;
      won[cell] = 0;
      if (carries) carry(extras, cell, stays ? free : undefined);
      if (falls && stays && cell !== free) {
        falls.from.push(positionAt(col, cell - top));
        falls.to.push(positionAt(col, free - top));
      }
      // A winner that is copied here is written over by whatever falls next.
      symbols[free] = symbols[cell]!;
      free -= stays;
    }
    for (; free >= top; free--) {
      const place = window.advance(col);
      symbols[free] = window.reels[col]!.symbols[place]!;
      if (!falls) continue;
      falls.cells.push(positionAt(col, free - top));
      falls.symbols.push(spin.ids[symbols[free]!]!);
      falls.places.push(place);
    }
  }
  return log?.note(SymbolsFell, burst, { tumble, ...falls! });
}

function cellsIn(marked: Uint8Array): number[] {
  return [...marked.keys()].filter((cell) => marked[cell] === 1);
}

/** A symbol's hold and values go where it goes. */
function carry<Extras>(extras: Map<number, Extras>, from: number, to: number | undefined): void {
  const carried = extras.get(from);
  extras.delete(from);
  if (carried && to !== undefined) extras.set(to, carried);
}
