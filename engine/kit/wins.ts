import { event, field, pay } from "../define/index.ts";
import { counted, formatNumber, formatSymbol, LIMITS, sound, step } from "../define/raw.ts";

const symbol = field.symbol();
const count = field.whole();
const cells = field.cells({ min: 1, max: LIMITS.side ** 2 });
const payout = field.whole();
/** A factor that the payout already holds. It is there only where it is not 1. */
const factor = field.optional(field.whole({ min: 2 }));

const GROUP = { payout: "payout", at: "cells", symbol: "symbol", count: "count" } as const;

export const LineWon = event("LineWon", {
  fields: { line: count, symbol, count, cells, payout, wildMultiplier: factor, tumbleMultiplier: factor },
  does: [pay({ ...GROUP, line: "line" })],
  says: "{count} {symbol} on line {line}: {payout}",
  cues: [step("line win", "win", "Wins", 400), sound("line win", 0, "stock:coin")],
});

export const WaysWon = event("WaysWon", {
  fields: { symbol, count, ways: count, cells, payout, tumbleMultiplier: factor },
  does: [pay({ ...GROUP, ways: "ways" })],
  says: "{count} {symbol}, {ways} ways: {payout}",
  words: (e) => `${e.count} ${formatSymbol(e.symbol)}, ${counted(e.ways, "way")}: ${formatNumber(e.payout)}`,
  cues: [step("ways win", "win", "Wins", 500), sound("ways win", 0, "stock:coins")],
});

export const ClusterWon = event("ClusterWon", {
  fields: { symbol, count, cells, payout, tumbleMultiplier: factor },
  does: [pay(GROUP)],
  says: "a cluster of {count} {symbol}: {payout}",
  cues: [step("cluster win", "win", "Wins", 500), sound("cluster win", 0, "stock:coins")],
});

export const AnywhereWon = event("AnywhereWon", {
  fields: { symbol, count, cells, payout, tumbleMultiplier: factor },
  does: [pay(GROUP)],
  says: "{count} {symbol} anywhere: {payout}",
  cues: [step("anywhere win", "win", "Wins", 600), sound("anywhere win", 0, "stock:coins")],
});

export const ScattersWon = event("ScattersWon", {
  fields: { symbol, count, cells, payout },
  does: [pay(GROUP)],
  says: "{count} {symbol} scattered: {payout}",
  cues: [step("scatter win", "win", "Wins", 700), sound("scatter win", 0, "stock:bell")],
});
