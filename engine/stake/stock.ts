// What Stake's own events do and how they look, and the events that Arcana adds around them.
import { flourish, sound, step } from "../declare/cue.ts";
import { declaredOf, event } from "../declare/event.ts";
import { field, type Field, type Fields } from "../declare/field.ts";
import type { DeclaredEvent, DeclaredFeature } from "../declare/manifest.ts";
import { attach, clear, land, move, pay, place, setSpinsLeft, value, type Operation } from "../declare/operations.ts";

export const FREE_SPINS = "FREE_SPINS";
/** Any later board of a book that no free spin accounts for. */
export const RESPINS = "RESPINS";

export const FEATURES: readonly DeclaredFeature[] = [
  { id: FREE_SPINS, title: "Free spins", colour: "#b98cff", modes: [FREE_SPINS] },
  { id: RESPINS, title: "Respins", colour: "#5fd0c5", modes: [RESPINS] },
];

/** By name, the kind of each value that symbols carry, such as a prize. */
export type ValueKinds = ReadonlyMap<string, Field>;

/** What an event that brings symbols has, and does, to put their values on them. */
function carrying(values: ValueKinds): { fields: Fields; does: Operation[] } {
  const lists = [...values].map(([name, kind]) => {
    return [name, field.optional(field.list(field.object({ cell: field.cell(), value: kind })))] as const;
  });
  return {
    fields: { values: field.optional(field.object(Object.fromEntries(lists))) },
    does: [...values.keys()].map((name) => attach(`values.${name}.cell`, name, `values.${name}.value`)),
  };
}

type Stock = Omit<DeclaredEvent, "type" | "fields"> & {
  /** Those that Arcana adds, beside `cells`. */
  readonly fields?: Fields;
};

const multiplier = value("globalMult", { lasts: "mode", label: "Multiplier" });
const tumbleWin = value("tumbleWin", { lasts: "spin", label: "Tumble win" });
const spinsLeft = { fields: { spinsLeft: field.whole() }, does: [setSpinsLeft("spinsLeft")] };

function told(says: string, name: string, duration: number): Stock {
  return { says, cues: [step(name, "caption", "Meters", duration)] };
}

/** By type. */
export function stockOf(values: ValueKinds = new Map()): ReadonlyMap<string, Stock> {
  const carried = carrying(values);
  const stock: Record<string, Stock> = {
    reveal: {
      fields: {
        cols: field.optional(field.list(field.col())),
        symbols: field.optional(field.list(field.symbol())),
        ...carried.fields,
      },
      cells: { col: "cols" },
      does: [land({ col: "cols" }, "symbols"), ...carried.does],
      says: "the board lands",
      cues: [step("board", "drop", "Reels", 260, { stagger: 10 }), sound("board", 260)],
    },
    winInfo: { says: "the board's wins come to {totalWin}", cues: [step("wins", "flash", "Wins", 250)] },
    tumbleBoard: { does: [clear("cells")], says: "clears {cells}", cues: [step("explode", "vanish", "Reels", 300)] },
    freeSpinTrigger: { says: "{totalFs} free spins", cues: [step("scatters", "flash", "Feature", 300)] },
    freeSpinRetrigger: {
      ...spinsLeft,
      says: "{totalFs} free spins in all",
      cues: [step("retrigger", "glow", "Feature", 800), sound("retrigger")],
    },
    updateFreeSpin: { ...spinsLeft, ...told("{spinsLeft} of {total} left", "spin counter", 100) },
    freeSpinEnd: told("free spins won {amount}", "free spins won", 100),
    enterBonus: { cues: [step("bonus", "caption", "Feature", 500)] },
    updateGlobalMult: { does: [multiplier.set("globalMult")], ...told("×{globalMult}", "global multiplier", 200) },
    updateTumbleWin: { does: [tumbleWin.set("amount")], ...told("tumbles won {amount}", "tumble win", 150) },
    setWin: told("the spin won {amount}", "spin win", 50),
    setTotalWin: told("the round has won {amount}", "total win", 50),
    wincap: {
      says: "capped at {amount}",
      cues: [step("cap", "caption", "Wins", 800), flourish("cap shake", "shake", 0, 500)],
    },
    finalWin: told("the book pays {amount}", "final win", 50),
  };
  return new Map(Object.entries(stock));
}

export const WinPaid = event("WinPaid", {
  fields: { symbol: field.symbol(), count: field.whole(), payout: field.whole(), cells: field.cells() },
  does: [pay({ payout: "payout", at: "cells", symbol: "symbol", count: "count" })],
  says: "{count} × {symbol}: {payout}",
  cues: [step("win", "win", "Wins", 450), sound("win")],
});

export const WinAdded = event("WinAdded", {
  fields: { payout: field.whole() },
  does: [pay({ payout: "payout" })],
  says: "paid outside winInfo: {payout}",
  cues: [step("added win", "win", "Wins", 600)],
});

export const SymbolsFell = event("SymbolsFell", {
  fields: { from: field.cells(), to: field.cells() },
  does: [move("from", "to")],
  says: "fall to {to}",
  cues: [step("fall", "move", "Reels", 220, { easing: "in" })],
});

export const SYMBOLS_DROPPED = "SymbolsDropped";

export function addedEvents(values: ValueKinds = new Map()): DeclaredEvent[] {
  const carried = carrying(values);
  const dropped: DeclaredEvent = {
    type: SYMBOLS_DROPPED,
    fields: { cells: field.cells(), symbols: field.list(field.symbol()), ...carried.fields },
    cells: "cells",
    does: [place("cells", "symbols"), ...carried.does],
    says: "{symbols} drop in",
    cues: [step("refill", "drop", "Reels", 220), flourish("refill settles", "settle", 220, 100)],
  };
  return [WinPaid, WinAdded, SymbolsFell, dropped].map(declaredOf);
}
