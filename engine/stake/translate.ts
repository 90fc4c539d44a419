import { LIMITS } from "../declare/limits.ts";
import { BASE_MODE } from "../declare/manifest.ts";
import { formatPosition, type Position } from "../declare/position.ts";
import type { EventKind } from "../events/kind.ts";
import type { Turn } from "../events/turns.ts";
import { counted, formatNumber } from "../events/wording.ts";
import { InputError, messageOf, within } from "../input/errors.ts";
import { PastLimit } from "../rules/faults.ts";
import { Recorder } from "../rules/recorder.ts";
import { isAmount, type Book, type BookEvent, type Json } from "./book.ts";
import type { Finding } from "./finding.ts";
import { fieldsFor, isStock, typeFor } from "./naming.ts";
import { Reels } from "./reels.ts";
import { spinStartsIn, wholeOr, type SpinStart } from "./spins.ts";
import { FREE_SPINS, RESPINS, SYMBOLS_DROPPED, SymbolsFell, WinAdded, WinPaid, type ValueKinds } from "./stock.ts";
import { reelsIn, spotsIn, winsIn, type BookWin } from "./symbols.ts";
import { capOf, Totals } from "./totals.ts";

/** What holds for all the books of a file. */
interface Dialect {
  /** Rows above each reel, and below it: 0 or 1. */
  readonly padding: number;
  readonly bet: number;
  /** For a book with no board. */
  readonly grid: readonly number[];
  readonly wilds: ReadonlySet<string>;
  /** The amounts at which any of them says that it was capped. */
  readonly caps: ReadonlySet<number>;
  readonly values: ValueKinds;
  /** By type, what the user says that events do. */
  readonly effects: ReadonlyMap<string, EventKind>;
}

/** Where in a log a round is to stand. */
export interface Place {
  readonly seq: number;
  /** Before it. */
  readonly balance: number;
}

export interface Translated {
  readonly events: Turn;
  readonly findings: readonly Finding[];
}

/** A book as a round, with what is wrong in it. `payout` is in hundredths of a bet. */
export function translate(book: Book, dialect: Dialect, place: Place, payout: number): Translated {
  try {
    return new Translation(book, dialect, place.seq, payout).run(place.balance);
  } catch (error) {
    throw error instanceof PastLimit ? new InputError(messageOf(error)) : error;
  }
}

const NEED_A_SPIN = new Set(["winInfo", "tumbleBoard", "updateTumbleWin", "setWin", "finalWin"]);

interface OpenSpin {
  readonly seq: number;
  /** By its WinPaid events. */
  paid: number;
  isSettled: boolean;
}

class Translation {
  private readonly book: Book;
  private readonly payout: number;
  private readonly dialect: Dialect;
  private readonly log: Recorder;
  private readonly reels: Reels;
  private readonly totals: Totals;
  private readonly starts: Map<number, SpinStart>;
  private readonly findings: Finding[] = [];
  private spin: OpenSpin | undefined;
  private spinNumber = -1;
  private mode: { readonly id: string; readonly seq: number; readonly wonBefore: number; played: number } | undefined;
  /** Free spins that are won, and have not started. */
  private waiting: { readonly cause: number; readonly spins: number | undefined } | undefined;
  private spinsLeft = 0;
  /** What the counter reads in a mode's first spin: some games count from 0, and some from 1. */
  private firstCount: number | undefined;
  /** The book's event in hand. */
  private current: { readonly index: number; readonly type: string; seq: number } | undefined;

  constructor(book: Book, dialect: Dialect, seq: number, payout: number) {
    this.book = book;
    this.payout = payout;
    this.dialect = dialect;
    this.log = new Recorder(seq);
    this.reels = new Reels(dialect.padding, dialect.values);
    this.totals = new Totals(capOf(book, payout, dialect.caps));
    this.starts = spinStartsIn(book.events, dialect.padding);
  }

  run(balance: number): Translated {
    const { book, payout, log, totals } = this;
    const { bet } = this.dialect;
    log.record("RoundStarted", undefined, { seed: 0, round: book.id + 1, betPerLine: 1, bet, book: book.id });
    book.events.forEach((event, index) => within(`event ${index}`, () => this.take(event, index)));

    const final = book.events.findLastIndex(({ type, amount }) => type === "finalWin" && isAmount(amount));
    const stated = final < 0 ? payout : wholeOr(book.events[final]!.amount, payout);
    if (!this.spin) this.startEarly();
    const fault = final < 0 ? totals.endWith(payout) : undefined;
    this.endMode();
    const seq = log.record("RoundEnded", log.first, { win: payout, balance: balance - bet + payout });
    if (fault) this.findings.push({ book: book.id, seq, text: fault });
    if (stated !== payout) {
      const text = `amount is ${formatNumber(stated)}, but the book's payoutMultiplier is ${book.payoutMultiplier}.`;
      const at = log.events.findLast(({ type }) => (type as string) === "finalWin")!.seq;
      this.findings.push({ book: book.id, event: { index: final, type: "finalWin" }, seq: at, text });
    }
    return { events: log.events, findings: this.findings };
  }

  private take(event: BookEvent, index: number): void {
    const type = typeFor(event.type);
    const start = this.starts.get(index);
    const effect = this.dialect.effects.get(type);
    if (start) this.startSpin(start, index);
    const spots = type === "reveal" ? [] : spotsIn(event);
    if (!this.spin && (spots.length > 0 || effect || NEED_A_SPIN.has(type))) this.startEarly();
    const fault = this.totals.follow(event);
    if (type === "freeSpinEnd") this.settle();
    if (type === "finalWin") this.endMode();

    this.current = { index, type: event.type, seq: this.log.next };
    const given = this.reels.cellsOf(spots);
    // A game's own event has a cell for each of its positions, so that an operation can pair them with its values.
    const cells = isStock(type) ? [...new Set(given)] : given;
    const fields = { ...fieldsFor(event), ...this.addedTo(event, start), ...(cells.length > 0 && { cells }) };
    const seq = this.log.record(type, this.spin?.isSettled === false ? this.spin.seq : this.log.first, fields);
    if (fault) this.find(fault);
    if (type === "tumbleBoard") this.reels.clear(cells);
    effect?.cellsOf(fields, this.reels.grid);
    effect?.perform(fields, this.reels.grid);

    if (type === "winInfo") this.pay(event, seq);
    else if (type === "tumbleBoard") this.tumble(event, seq);
    else if (type === "freeSpinTrigger" || type === "enterBonus") this.trigger(event, cells, seq);
    else if (type === "freeSpinEnd") this.endMode();
  }

  /** The fields that Arcana adds to one of Stake's events. */
  private addedTo(event: BookEvent, start: SpinStart | undefined): Json | undefined {
    switch (event.type) {
      case "reveal": {
        const reels = reelsIn(event);
        return reels ? this.reels.reveal(reels) : this.unread("board must be a list of reels, each a list of {name}");
      }
      case "updateFreeSpin": {
        const count = wholeOr(event.amount, 0);
        // One that starts no spin sets the counter for the next.
        const played = count - (this.firstCount ??= Math.min(count, 1)) + (start ? 1 : 0);
        return { spinsLeft: (this.spinsLeft = Math.max(0, wholeOr(event.total, played + this.spinsLeft) - played)) };
      }
      case "freeSpinRetrigger": {
        const played = this.mode?.played ?? 0;
        return { spinsLeft: (this.spinsLeft = Math.max(0, wholeOr(event.totalFs, played + this.spinsLeft) - played)) };
      }
      default:
        return undefined;
    }
  }

  private pay(event: BookEvent, cause: number): void {
    const wins = winsIn(event) ?? this.unread("wins must be a list, each with a symbol and a win") ?? [];
    wins.forEach((win, at) => {
      const [{ symbol }, payout] = [win, Math.round(win.win)];
      const cells = this.checkedCellsOf(win, `wins[${at}]`);
      this.log.note(WinPaid, cause, { symbol, count: cells.length, payout, cells });
      this.spin!.paid += payout;
    });
  }

  private checkedCellsOf({ symbol, positions }: BookWin, path: string): Position[] {
    const { reels, dialect } = this;
    const spots = spotsIn(positions);
    const off = spots.find((spot) => !reels.cellOf(spot));
    if (off) {
      const hint = dialect.padding > 0 ? " Do these books have no padding?" : "";
      this.find(`${path} is on reel ${off.reel}, row ${off.row}, which players do not see.${hint}`);
    }
    const cells = reels.cellsOf(spots);
    const wrong = cells.filter((cell) => reels.symbolAt(cell) !== symbol && !dialect.wilds.has(reels.symbolAt(cell)!));
    if (!off && wrong.length > 0) {
      const held = wrong.map((cell) => reels.symbolAt(cell) ?? "nothing");
      const places = wrong.slice(0, 3).map((cell, at) => `${formatPosition(cell)} holds ${held[at]}`);
      const more = wrong.length > 3 ? `, and ${counted(wrong.length - 3, "more is", "more are")} wrong` : "";
      this.find(`${path} pays for ${symbol}, but ${places.join(", ")}${more}.`);
    }
    return cells;
  }

  private tumble(event: BookEvent, cause: number): void {
    const reels = reelsIn(event);
    if (!reels) return this.unread("newSymbols must be a list of reels, each a list of {name}");
    const { fell, dropped, uneven } = this.reels.tumble(spotsIn(event.explodingSymbols), reels);
    if (fell) this.log.record(SymbolsFell.type, cause, fell);
    if (dropped) this.log.record(SYMBOLS_DROPPED, cause, dropped);
    for (const { reel, lost, gained } of uneven) {
      this.find(`reel ${reel} loses ${counted(lost, "symbol")} and gains ${gained}, so its height changes.`);
    }
  }

  private trigger({ type, totalFs }: BookEvent, cells: readonly Position[], cause: number): void {
    const spins = isAmount(totalFs) ? Math.round(totalFs) : this.waiting?.spins;
    if (type === "enterBonus" && this.mode?.id === FREE_SPINS) return;
    this.waiting = { spins, cause: this.waiting?.cause ?? this.recordTrigger(FREE_SPINS, cells, cause) };
  }

  private recordTrigger(feature: string, cells: readonly Position[], cause: number): number {
    const columns = [...new Set(cells.map(({ col }) => col))].sort((a, b) => a - b);
    const fields = { feature, count: cells.length, columns, ...(cells.length > 0 && { cells }) };
    return this.log.record("FeatureTriggered", cause, fields);
  }

  /** Starts the first spin ahead of its board, for an event that needs one. */
  private startEarly(): void {
    const [index, start] = [...this.starts][0] ?? [0, { heights: this.dialect.grid, isCounted: false }];
    this.startSpin(start, index);
    this.starts.delete(index);
  }

  private startSpin({ heights, isCounted }: SpinStart, index: number): void {
    const { log } = this;
    const isFirst = !this.spin;
    this.settle();
    if (this.waiting || (isCounted && this.mode?.id !== FREE_SPINS)) this.startMode(FREE_SPINS, index);
    else if (!isFirst && !this.mode) this.startMode(RESPINS, index);
    const { mode } = this;
    this.spinNumber = Math.max(this.spinNumber + 1, mode ? 1 : 0);
    if (this.spinNumber > LIMITS.spins) {
      throw new InputError(
        `the book has more than ${formatNumber(LIMITS.spins)} free spins, the most that a log takes.`,
      );
    }
    if (mode) mode.played++;
    this.spinsLeft = Math.max(0, this.spinsLeft - 1);
    const size = { cols: heights.length, rows: Math.max(...heights), ...(new Set(heights).size > 1 && { heights }) };
    const fields = { spin: this.spinNumber, mode: mode?.id ?? BASE_MODE, ...size };
    this.spin = { seq: log.record("SpinStarted", mode?.seq ?? log.first, fields), paid: 0, isSettled: false };
    this.reels.startSpin(heights, mode !== undefined);
  }

  private startMode(id: string, index: number): void {
    const { waiting, log, totals } = this;
    this.endMode();
    const later = [...this.starts].filter(([at]) => at >= index);
    const alike = later.filter(([, { isCounted }]) => id === FREE_SPINS || !isCounted).length;
    const spins = waiting?.spins ?? wholeOr(this.book.events[index]?.total, alike);
    const cause = waiting?.cause ?? this.recordTrigger(id, [], log.first);
    const seq = log.record("ModeEntered", cause, { mode: id, spins, multiplier: 1 });
    this.mode = { id, seq, wonBefore: totals.won, played: 0 };
    [this.waiting, this.firstCount, this.spinsLeft] = [undefined, undefined, spins];
    if (id === FREE_SPINS) totals.startFreeSpins();
  }

  private settle(): void {
    const { spin, log } = this;
    const win = this.totals.settle();
    if (!spin || spin.isSettled) return;
    if (win > spin.paid) log.note(WinAdded, spin.seq, { payout: win - spin.paid });
    log.record("SpinSettled", spin.seq, { baseWin: Math.max(win, spin.paid), multiplier: 1, win });
    spin.isSettled = true;
  }

  private endMode(): void {
    const { mode } = this;
    this.settle();
    if (!mode) return;
    this.log.record("ModeExited", mode.seq, { mode: mode.id, win: Math.round(this.totals.won - mode.wonBefore) });
    this.reels.endMode();
    this.mode = undefined;
  }

  private find(text: string): void {
    const { index, type, seq } = this.current!;
    this.findings.push({ book: this.book.id, event: { index, type }, seq, text });
  }

  private unread(rule: string): undefined {
    this.find(`${rule}. It is listed, and not played.`);
  }
}
