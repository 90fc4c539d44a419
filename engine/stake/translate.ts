import { formatPosition, type Position } from "../declare/position.ts";
import type { EventKind } from "../events/kind.ts";
import type { Turn } from "../events/turns.ts";
import { counted, formatNumber } from "../events/wording.ts";
import { InputError, messageOf, within } from "../input/errors.ts";
import { PastLimit } from "../rules/faults.ts";
import { Recorder } from "../rules/recorder.ts";
import { isAmount, wholeOr, type Book, type BookEvent, type Json } from "./book.ts";
import type { Finding } from "./finding.ts";
import { Framing } from "./framing.ts";
import { fieldsFor, isStock, typeFor } from "./naming.ts";
import { Reels } from "./reels.ts";
import { SYMBOLS_DROPPED, SymbolsFell, WinPaid, type ValueKinds } from "./stock.ts";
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

class Translation {
  private readonly book: Book;
  private readonly payout: number;
  private readonly dialect: Dialect;
  private readonly log: Recorder;
  private readonly reels: Reels;
  private readonly totals: Totals;
  private readonly framing: Framing;
  private readonly findings: Finding[] = [];
  /** The book's event in hand. */
  private current: { readonly index: number; readonly type: string; seq: number } | undefined;

  constructor(book: Book, dialect: Dialect, seq: number, payout: number) {
    this.book = book;
    this.payout = payout;
    this.dialect = dialect;
    this.log = new Recorder(seq);
    this.reels = new Reels(dialect.padding, dialect.values);
    this.totals = new Totals(capOf(book, payout, dialect.caps));
    this.framing = new Framing(book.events, dialect.padding, this.log, this.reels, this.totals);
  }

  run(balance: number): Translated {
    const { book, payout, log, totals, framing } = this;
    const { bet, grid } = this.dialect;
    log.record("RoundStarted", undefined, { seed: 0, round: book.id + 1, betPerLine: 1, bet, book: book.id });
    book.events.forEach((event, index) => within(`event ${index}`, () => this.take(event, index)));

    const final = book.events.findLastIndex(({ type, amount }) => type === "finalWin" && isAmount(amount));
    const stated = final < 0 ? payout : wholeOr(book.events[final]!.amount, payout);
    framing.needSpin(grid);
    const fault = final < 0 ? totals.endWith(payout) : undefined;
    framing.endMode();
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
    const { framing } = this;
    const type = typeFor(event.type);
    const effect = this.dialect.effects.get(type);
    const startsSpin = framing.startAt(index);
    const spots = type === "reveal" ? [] : spotsIn(event);
    if (spots.length > 0 || effect || NEED_A_SPIN.has(type)) framing.needSpin(this.dialect.grid);
    const fault = this.totals.follow(event);
    if (type === "freeSpinEnd") framing.settle();
    if (type === "finalWin") framing.endMode();

    this.current = { index, type: event.type, seq: this.log.next };
    const given = this.reels.cellsOf(spots);
    // A game's own event has a cell for each of its positions, so that an operation can pair them with its values.
    const cells = isStock(type) ? [...new Set(given)] : given;
    const fields = { ...fieldsFor(event), ...this.addedTo(event, startsSpin), ...(cells.length > 0 && { cells }) };
    const seq = this.log.record(type, framing.cause, fields);
    if (fault) this.find(fault);
    if (type === "tumbleBoard") this.reels.clear(cells);
    effect?.cellsOf(fields, this.reels.grid);
    effect?.perform(fields, this.reels.grid);

    if (type === "winInfo") this.pay(event, seq);
    else if (type === "tumbleBoard") this.tumble(event, seq);
    else if (type === "freeSpinTrigger" || type === "enterBonus") framing.trigger(event, cells, seq);
    else if (type === "freeSpinEnd") framing.endMode();
  }

  /** The fields that Arcana adds to one of Stake's events. */
  private addedTo(event: BookEvent, startsSpin: boolean): Json | undefined {
    switch (event.type) {
      case "reveal": {
        const reels = reelsIn(event);
        return reels ? this.reels.reveal(reels) : this.unread("board must be a list of reels, each a list of {name}");
      }
      case "updateFreeSpin":
        return { spinsLeft: this.framing.count(event, startsSpin) };
      case "freeSpinRetrigger":
        return { spinsLeft: this.framing.retrigger(event) };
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
      this.framing.paid(payout);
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

  private find(text: string): void {
    const { index, type, seq } = this.current!;
    this.findings.push({ book: this.book.id, event: { index, type }, seq, text });
  }

  private unread(rule: string): undefined {
    this.find(`${rule}. It is listed, and not played.`);
  }
}
