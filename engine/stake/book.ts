import { FieldError } from "../input/errors.ts";
import { boundFault, kindFault } from "../input/faults.ts";
import { isObject } from "../input/is-object.ts";

export type Json = Readonly<Record<string, unknown>>;

export interface BookEvent extends Json {
  readonly type: string;
}

/** A round as Stake Engine stores it. */
export interface Book extends Json {
  readonly id: number;
  readonly payoutMultiplier: number;
  readonly events: readonly BookEvent[];
}

/** A book's line in the lookup table. */
export interface Row {
  readonly id: number;
  readonly weight: bigint;
  readonly payout: number;
}

/** Amounts are hundredths of a bet. */
export const BET = 100;
/** A payout is a multiple of this. */
export const PAYOUT_STEP = 10;

export function isAmount(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER;
}

export function wholeOr(value: unknown, otherwise: number): number {
  return isAmount(value) ? Math.round(value) : otherwise;
}

/** Throws a FieldError for what is no book. */
export function checkBook(value: unknown): Book {
  if (!isObject(value)) throw new FieldError([], `a book ${kindFault("object", value)}`);
  if (value.format === "arcana-log")
    throw new FieldError([], "this is an Arcana log, not a file of books. If it is packed, unpack it.");
  const { id, payoutMultiplier, events } = value;
  if (!Number.isSafeInteger(id)) throw new FieldError(["id"], kindFault("int", id));
  if (typeof payoutMultiplier !== "number") {
    throw new FieldError(["payoutMultiplier"], kindFault("number", payoutMultiplier));
  }
  for (const [key, amount] of Object.entries({ id: id as number, payoutMultiplier })) {
    if (amount < 0) throw new FieldError([key], boundFault("at least", 0, amount));
    if (amount >= Number.MAX_SAFE_INTEGER) {
      throw new FieldError([key], boundFault("less than", Number.MAX_SAFE_INTEGER, amount));
    }
  }
  if (!Array.isArray(events)) throw new FieldError(["events"], kindFault("array", events));
  events.forEach((event: unknown, at) => {
    if (!isObject(event)) throw new FieldError(["events", at], kindFault("object", event));
    if (typeof event.type !== "string") throw new FieldError(["events", at, "type"], kindFault("string", event.type));
  });
  return value as Book;
}

/** In hundredths of a bet. An older book gives it in bets, which shows against its `finalWin` or its row. */
export function payoutOf({ payoutMultiplier: given, events }: Book, row?: Row): number {
  const scaled = Math.round(given * BET);
  if (!Number.isInteger(given)) return scaled;
  const witnesses = [events.findLast(({ type }) => type === "finalWin")?.amount, row?.payout].filter(isAmount);
  return !witnesses.includes(given) && witnesses.includes(scaled) ? scaled : given;
}

/** What sort of round it is: its `criteria`, as the SDK writes it, or else what shows in it. */
export function kindOfBook({ criteria, events, payoutMultiplier }: Book): string {
  if (typeof criteria === "string" && criteria !== "") return criteria === "0" ? "no win" : criteria.slice(0, 60);
  const has = (wanted: string): boolean => events.some(({ type }) => type === wanted);
  const feature = events.find(({ type }) => type === "FeatureTriggered")?.feature;
  if (typeof feature === "string") return feature.slice(0, 60).toLowerCase();
  if (has("wincap")) return "wincap";
  if (has("freeSpinTrigger") || has("enterBonus")) return "freegame";
  return payoutMultiplier > 0 ? "basegame" : "no win";
}
