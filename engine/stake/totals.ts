import { formatNumber } from "../events/wording.ts";
import { BET, isAmount, type Book, type BookEvent } from "./book.ts";
import { isStock } from "./naming.ts";
import { winsIn } from "./symbols.ts";

/** An event of the game's own with such a field may pay anything. */
const PAYING_KEY = /win(s|nings)?$|^win|pay|amount|award/i;
const PLACE_KEYS = new Set(["index", "reel", "row"]);

/** Caps are round figures, such as 5,000 bets. */
const ROUND_CAP = 500 * BET;

/** The SDK leaves `wincap` out where a multiplier reaches the cap. The payout then shows it. */
export function capOf({ events }: Book, payout: number, known: ReadonlySet<number>): number {
  const stated = events.find(({ type }) => type === "wincap")?.amount;
  if (isAmount(stated)) return stated;
  return known.has(payout) || (payout > 0 && payout % ROUND_CAP === 0) ? payout : Infinity;
}

/** Follows a book's amounts: what each spin wins, and where they stop adding up. */
export class Totals {
  /** By the spins that are settled. */
  won = 0;
  private spin = 0;
  private beforeMode = 0;
  /** The game's own events, since an amount was last stated. They may account for the next. */
  private own: BookEvent[] = [];
  /** One wrong amount makes the later ones look wrong too. */
  private hasFailed = false;
  private readonly cap: number;

  constructor(cap: number) {
    this.cap = cap;
  }

  /** Takes the next event, and says what is wrong with it, if anything. */
  follow(event: BookEvent): string | undefined {
    const { type } = event;
    if (!isStock(type) || (type === "winInfo" && !winsIn(event))) return void this.own.push(event);
    if (type === "winInfo") return this.addWins(event);
    if (!isAmount(event.amount)) return undefined;
    const amount = Math.round(event.amount);
    if (type === "updateTumbleWin" || type === "setWin") return this.state(amount, 0, "the spin's wins come to");
    if (type === "setTotalWin" || type === "finalWin") return this.state(amount, this.won, "the spins come to");
    if (type !== "freeSpinEnd" || this.won + this.spin >= this.cap) return undefined;
    const inMode = this.won + this.spin - this.beforeMode;
    // The SDK cuts this amount off where it rounds the others.
    if (amount === inMode - 1 || this.isAccountedFor(amount, inMode)) return undefined;
    return this.compare("amount", amount, inMode, "the free spins come to");
  }

  /** Ends a spin, and gives its win. */
  settle(): number {
    const win = Math.max(0, Math.min(this.spin, this.cap - this.won));
    this.won += win;
    this.spin = 0;
    return Math.round(win);
  }

  startFreeSpins(): void {
    this.beforeMode = this.won;
  }

  /** For a book with no `finalWin`, whose payout is then the last amount that it states. */
  endWith(payout: number): string | undefined {
    return this.state(payout, this.won, "the spins come to", "payoutMultiplier");
  }

  private addWins(event: BookEvent): string | undefined {
    const sum = Math.round(winsIn(event)!.reduce((total, { win }) => total + win, 0));
    const stated = isAmount(event.totalWin) ? Math.round(event.totalWin) : sum;
    this.spin += stated;
    return this.compare("totalWin", stated, sum, "its wins come to");
  }

  /** An amount that is `earlier` and this spin's wins together. The book is believed, right or wrong. */
  private state(amount: number, earlier: number, sumIs: string, key = "amount"): string | undefined {
    const expected = earlier + this.spin;
    const fault = this.isAccountedFor(amount, expected) ? undefined : this.compare(key, amount, expected, sumIs);
    if (amount !== Math.min(expected, this.cap)) this.own = [];
    this.spin = Math.max(0, amount - earlier);
    return fault;
  }

  private compare(key: string, stated: number, sum: number, sumIs: string): string | undefined {
    if (this.hasFailed || stated === sum || stated === Math.min(sum, this.cap)) return undefined;
    this.hasFailed = true;
    return `${key} is ${formatNumber(stated)}, but ${sumIs} ${formatNumber(Math.min(sum, this.cap))}.`;
  }

  /** Whether an event of the game's own speaks of a win, or holds the number that makes up the difference. */
  private isAccountedFor(stated: number, expected: number): boolean {
    if (stated === expected) return true;
    const accounts = (key: string, value: unknown): boolean => {
      if (PAYING_KEY.test(key)) return true;
      if (typeof value === "object") return Object.entries(value ?? {}).some((entry) => accounts(...entry));
      if (typeof value !== "number" || PLACE_KEYS.has(key)) return false;
      return [value, expected + value, expected + this.spin * (value - 1)].includes(stated);
    };
    return this.own.some((event) => accounts(event.type, event));
  }
}
