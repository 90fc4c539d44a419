import type { AnyConfig } from "../declare/config.ts";
import { InputError, quote } from "../input/errors.ts";
import { exactAmount } from "./faults.ts";

/** What a round takes from the balance, in credits. Refuses to buy where the config sells nothing. */
export function costOf({ name, lineBets, buy }: AnyConfig, betPerLine: number, bought = false): number {
  if (bought && !buy) throw new InputError(`no round can be bought: the config ${quote(name)} has no "buy".`);
  return exactAmount(betPerLine * lineBets * (bought ? buy!.cost : 1), "the bet");
}
