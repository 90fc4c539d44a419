import type { Payer } from "./payer.ts";
import { NO_SYMBOL } from "./paytable.ts";
import { WaysWon } from "./wins.ts";

/** Each symbol pays for its run of columns, times its ways through them. The ways of wilds alone are the wild's. */
export function payOnWays(payer: Payer): number {
  const { ordinary, wild } = payer.table;
  let won = wild === NO_SYMBOL ? 0 : paySymbol(payer, wild, NO_SYMBOL);
  for (let at = 0; at < ordinary.length; at++) won += paySymbol(payer, ordinary[at]!, wild);
  return won;
}

function paySymbol(payer: Payer, symbol: number, standIn: number): number {
  const { spin, table } = payer;
  const { symbols, cols, rows } = payer.grid;
  let all = 1;
  let ofStandIns = 1;
  let count = 0;
  for (; count < cols; count++) {
    let own = 0;
    let standIns = 0;
    for (let cell = count * rows; cell < (count + 1) * rows; cell++) {
      own += +(symbols[cell] === symbol);
      standIns += +(symbols[cell] === standIn);
    }
    if (own + standIns === 0) break;
    all *= own + standIns;
    ofStandIns *= standIns;
  }
  const ways = all - ofStandIns;
  const pay = ways * table.payOf(symbol, count);
  if (pay === 0) return 0;
  const size = payer.gather(symbol, standIn, count * rows);
  const payout = payer.pay(WaysWon, symbol, pay, size, count, ways);
  if (spin.log) payer.record(WaysWon, { symbol: spin.ids[symbol], count, ways }, size, payout);
  return payout;
}
