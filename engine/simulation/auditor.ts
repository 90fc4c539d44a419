// Counts where each credit of some rounds came from, for the PAR sheet.
import type { AnyForce } from "../events/force.ts";
import type { Feature } from "../rules/contract.ts";
import type { Stratum } from "../rules/exact.ts";
import { MOST_CELLS, NONE } from "../rules/grid.ts";
import type { RawSpin, SpinWatcher } from "../rules/spin.ts";
import { keyOf, type Audit, type Entry, type Item, type PartNumber } from "./audit.ts";
import { betOf, type Play, type Span } from "./play.ts";
import { inRound } from "./refusal.ts";
import { seatOf } from "./sample.ts";
import { binOf } from "./tally.ts";

export interface Auditing {
  readonly stratum: Stratum | undefined;
  readonly exactParts: readonly PartNumber[];
}

export function auditRounds(play: Play, { from, count }: Span, { stratum, exactParts }: Auditing): Audit {
  const { spin, dealer } = seatOf(play, stratum);
  const auditor = (spin.watcher = new Auditor(spin, betOf(play), exactParts));
  try {
    for (let round = from; round < from + count; round++) {
      const force = dealer?.deal(round);
      if (auditor.endRound(spin.play(round), 1)) auditor.force = force;
    }
  } catch (error) {
    throw inRound(spin.round, spin.blame(error));
  }
  return auditor.audit;
}

/** An entry as it is counted. A round may add to it many times before it is closed. */
class Account {
  readonly item: Item;
  isOpen = false;
  timesNow = 0;
  creditsNow = 0;
  listedNow = 0;
  private seen = 0;
  private listed = 0;
  private readonly times = { sum: 0, squares: 0 };
  private readonly credits = { sum: 0, squares: 0 };

  constructor(item: Item) {
    this.item = item;
  }

  get entry(): Entry {
    const { item, seen, times, credits, listed } = this;
    return { item, seen, times, credits, listed };
  }

  close(weight: number): void {
    const { times, credits, timesNow, creditsNow } = this;
    this.seen++;
    times.sum += weight * timesNow;
    times.squares += weight * timesNow * timesNow;
    credits.sum += weight * creditsNow;
    credits.squares += weight * creditsNow * creditsNow;
    this.listed += weight * this.listedNow;
    this.timesNow = this.creditsNow = this.listedNow = 0;
    this.isOpen = false;
  }
}

/** The accounts of one part, by what a spin says of a win or a trigger. */
interface PartAccounts {
  readonly part: PartNumber;
  readonly isExact: boolean;
  readonly whole: Account;
  readonly triggers: Account;
  /** By symbol, then count. */
  readonly pays: Account[][];
  readonly prizes: Map<string, Account>;
  readonly triggersByCount: Map<number, Account>;
}

/** A win whose spin may yet be multiplied. */
interface Unsettled {
  readonly accounts: PartAccounts;
  readonly account: Account;
  readonly payout: number;
}

/** Files each win under the feature that is in play when it is paid. */
export class Auditor implements SpinWatcher {
  /** What replays the largest win. */
  force: AnyForce | undefined = undefined;
  private readonly spin: RawSpin;
  private readonly bet: number;
  private readonly accounts: Account[] = [];
  private readonly open: Account[] = [];
  private readonly base: PartAccounts;
  private readonly features: ReadonlyMap<Feature, PartAccounts>;
  private readonly bins: Account[] = [];
  private readonly won = this.account({ kind: "won" });
  private readonly wand = this.account({ kind: "wand" });
  private readonly cap = this.account({ kind: "cap" });
  private readonly unknown = this.account({ kind: "unknown" });
  private readonly powers = new Float64Array(4);
  private largest = { win: -1, round: 0, seen: 0, weight: 0 };
  private rounds = 0;
  private weight = 0;
  /** This round's credits: those of all parts, and of the exact ones. */
  private filed = 0;
  private known = 0;
  private readonly unsettled: Unsettled[] = [];
  /** A win with no symbol goes under its event, which is heard of next. */
  private unnamed = 0;

  constructor(spin: RawSpin, bet: number, exactParts: readonly PartNumber[]) {
    this.spin = spin;
    this.bet = bet;
    const accountsOf = (part: PartNumber): PartAccounts => ({
      part,
      isExact: exactParts.includes(part),
      whole: this.account({ kind: "part", part }),
      triggers: this.account({ kind: "triggers", part }),
      pays: spin.ids.map(() => []),
      prizes: new Map(),
      triggersByCount: new Map(),
    });
    this.base = accountsOf(0);
    this.features = new Map(spin.game.features.map((feature, at) => [feature, accountsOf(at + 1)]));
  }

  get audit(): Audit {
    const { rounds, weight, force } = this;
    const entries = this.accounts.map(({ entry }) => entry).filter(({ seen }) => seen > 0);
    return {
      ...{ rounds, weight, powers: [...this.powers] },
      entries: new Map(entries.map((entry) => [keyOf(entry.item), entry])),
      largest: { ...this.largest, ...(force && { force }) },
    };
  }

  itemized(symbol: number, given: number, hits: number, listed: number, payout: number): void {
    if (symbol === NONE) return void (this.unnamed += payout);
    const { part, pays } = this.inPlay;
    // A user's event may give any number as its count.
    const count = Number.isInteger(given) && given > 0 && given <= MOST_CELLS ? given : 0;
    this.fileWin((pays[symbol]![count] ??= this.account({ kind: "pay", part, symbol, count })), hits, listed, payout);
  }

  emitted(event: string): void {
    if (this.unnamed === 0) return;
    const { part, prizes } = this.inPlay;
    if (!prizes.has(event)) prizes.set(event, this.account({ kind: "prize", part, event }));
    this.fileWin(prizes.get(event)!, 1, this.unnamed, this.unnamed);
    this.unnamed = 0;
  }

  /** The spin is being settled, so its multiplier is known. */
  symbolPaid(): void {
    const { unsettled } = this;
    for (let win = unsettled.pop(); win; win = unsettled.pop()) {
      const added = win.payout * (this.spin.multiplier - 1);
      this.file(win.accounts, added);
      this.add(win.account, 0, added);
    }
  }

  triggered(feature: Feature, count: number): void {
    const { part, triggers, triggersByCount } = this.features.get(feature)!;
    if (!triggersByCount.has(count)) triggersByCount.set(count, this.account({ kind: "trigger", part, count }));
    this.add(triggersByCount.get(count)!, 1, 0);
    this.add(triggers, 1, 0);
  }

  capped(_round: number, credits: number): void {
    this.add(this.cap, 1, -credits);
  }

  tallied(): void {
    // A game's own figures are for `simulate`.
  }

  /** Returns whether this is the largest win so far. */
  endRound(win: number, weight: number): boolean {
    const bin = binOf(win, this.bet);
    const byWand = win - this.filed - this.cap.creditsNow;
    this.add((this.bins[bin] ??= this.account({ kind: "bin", bin })), 1, win);
    if (win > 0) this.add(this.won, 1, win);
    if (byWand !== 0) this.add(this.wand, 1, byWand);
    if (win !== this.known) this.add(this.unknown, 1, win - this.known);
    while (this.open.length > 0) this.open.pop()!.close(weight);
    for (let at = 0, power = win; at < this.powers.length; at++, power *= win) this.powers[at]! += weight * power;
    this.filed = this.known = 0;
    this.rounds++;
    this.weight += weight;
    const isLargest = win > this.largest.win;
    if (isLargest) this.largest = { win, round: this.spin.round, seen: 0, weight: 0 };
    if (win === this.largest.win) {
      this.largest.seen++;
      this.largest.weight += weight;
    }
    return isLargest;
  }

  private get inPlay(): PartAccounts {
    const { feature } = this.spin;
    return feature === undefined ? this.base : this.features.get(feature)!;
  }

  private account(item: Item): Account {
    const account = new Account(item);
    this.accounts.push(account);
    return account;
  }

  private fileWin(account: Account, hits: number, listed: number, payout: number): void {
    const accounts = this.inPlay;
    this.file(accounts, payout);
    this.add(account, hits, payout);
    account.listedNow += listed;
    this.unsettled.push({ accounts, account, payout });
  }

  private file({ whole, isExact }: PartAccounts, credits: number): void {
    this.add(whole, 0, credits);
    this.filed += credits;
    if (isExact) this.known += credits;
  }

  private add(account: Account, times: number, credits: number): void {
    if (!account.isOpen) this.open.push(account);
    account.isOpen = true;
    account.timesNow += times;
    account.creditsNow += credits;
  }
}
