import { event, field, pay } from "../define/index.ts";
import { counted, formatNumber, LIMITS, sound, step } from "../define/raw.ts";

const symbol = field.symbol();
const count = field.whole();
const cells = field.cells({ min: 1, max: LIMITS.side ** 2 });
const payout = field.whole();

export const LineWon = event("LineWon", {
  fields: { line: count, symbol, count, cells, payout },
  does: [pay({ payout: "payout", at: "cells", symbol: "symbol", count: "count", line: "line" })],
  says: "{count} {symbol} on line {line}: {payout}",
  cues: [step("line win", "win", "Wins", 400), sound("line win")],
});

export const WaysWon = event("WaysWon", {
  fields: { symbol, count, ways: count, cells, payout },
  does: [pay({ payout: "payout", at: "cells", symbol: "symbol", count: "count", ways: "ways" })],
  says: "{count} {symbol}, {ways} ways: {payout}",
  words: (e) => `${e.count} ${e.symbol}, ${counted(e.ways, "way")}: ${formatNumber(e.payout)}`,
  cues: [step("ways win", "win", "Wins", 500), sound("ways win")],
});
