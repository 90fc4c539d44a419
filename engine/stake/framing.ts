import { LIMITS } from "../declare/limits.ts";
import { BASE_MODE } from "../declare/manifest.ts";
import type { Position } from "../declare/position.ts";
import { formatNumber } from "../events/wording.ts";
import { InputError } from "../input/errors.ts";
import type { Recorder } from "../rules/recorder.ts";
import { isAmount, wholeOr, type BookEvent } from "./book.ts";
import type { Reels } from "./reels.ts";
import { spinStartsIn, type SpinStart } from "./spins.ts";
import { FREE_SPINS, RESPINS, WinAdded } from "./stock.ts";
import type { Totals } from "./totals.ts";

interface OpenSpin {
  readonly seq: number;
  /** By its WinPaid events. */
  paid: number;
  isSettled: boolean;
}

/** Records the spins and modes that a log needs around a book's own events. */
export class Framing {
  private readonly events: readonly BookEvent[];
  private readonly log: Recorder;
  private readonly reels: Reels;
  private readonly totals: Totals;
  private readonly starts: Map<number, SpinStart>;
  private spin: OpenSpin | undefined;
  private spinNumber = -1;
  private mode: { readonly id: string; readonly seq: number; readonly wonBefore: number; played: number } | undefined;
  /** Free spins that are won, and have not started. */
  private waiting: { readonly cause: number; readonly spins: number | undefined } | undefined;
  private spinsLeft = 0;
  /** What the counter reads in a mode's first spin: some games count from 0, and some from 1. */
  private firstCount: number | undefined;

  constructor(events: readonly BookEvent[], padding: number, log: Recorder, reels: Reels, totals: Totals) {
    this.events = events;
    this.log = log;
    this.reels = reels;
    this.totals = totals;
    this.starts = spinStartsIn(events, padding);
  }

  /** Of the book's next event: its spin, or outside one, its round. */
  get cause(): number {
    return this.spin?.isSettled === false ? this.spin.seq : this.log.first;
  }

  /** Starts any spin that begins with the book's event at this place, and returns whether one does. */
  startAt(index: number): boolean {
    const start = this.starts.get(index);
    if (start) this.startSpin(start, index);
    return start !== undefined;
  }

  /** Starts the first spin ahead of its board, for an event that needs one. A book with no board gets `grid`. */
  needSpin(grid: readonly number[]): void {
    if (this.spin) return;
    const [index, start] = [...this.starts][0] ?? [0, { heights: grid, isCounted: false }];
    this.startSpin(start, index);
    this.starts.delete(index);
  }

  paid(payout: number): void {
    this.spin!.paid += payout;
  }

  /** Follows an `updateFreeSpin`, and gives the spins left. One that starts no spin sets the counter for the next. */
  count({ amount, total }: BookEvent, startsSpin: boolean): number {
    const count = wholeOr(amount, 0);
    return this.leftOf(total, count - (this.firstCount ??= Math.min(count, 1)) + (startsSpin ? 1 : 0));
  }

  /** The same for a `freeSpinRetrigger`. */
  retrigger({ totalFs }: BookEvent): number {
    return this.leftOf(totalFs, this.mode?.played ?? 0);
  }

  trigger({ type, totalFs }: BookEvent, cells: readonly Position[], cause: number): void {
    const spins = isAmount(totalFs) ? Math.round(totalFs) : this.waiting?.spins;
    if (type === "enterBonus" && this.mode?.id === FREE_SPINS) return;
    this.waiting = { spins, cause: this.waiting?.cause ?? this.recordTrigger(FREE_SPINS, cells, cause) };
  }

  settle(): void {
    const { spin, log } = this;
    const win = this.totals.settle();
    if (!spin || spin.isSettled) return;
    if (win > spin.paid) log.note(WinAdded, spin.seq, { payout: win - spin.paid });
    log.record("SpinSettled", spin.seq, { baseWin: Math.max(win, spin.paid), multiplier: 1, win });
    spin.isSettled = true;
  }

  endMode(): void {
    const { mode } = this;
    this.settle();
    if (!mode) return;
    this.log.record("ModeExited", mode.seq, { mode: mode.id, win: Math.round(this.totals.won - mode.wonBefore) });
    this.reels.endMode();
    this.mode = undefined;
  }

  private leftOf(total: unknown, played: number): number {
    return (this.spinsLeft = Math.max(0, wholeOr(total, played + this.spinsLeft) - played));
  }

  private recordTrigger(feature: string, cells: readonly Position[], cause: number): number {
    const columns = [...new Set(cells.map(({ col }) => col))].sort((a, b) => a - b);
    const fields = { feature, count: cells.length, columns, ...(cells.length > 0 && { cells }) };
    return this.log.record("FeatureTriggered", cause, fields);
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
    const spins = waiting?.spins ?? wholeOr(this.events[index]?.total, alike);
    const cause = waiting?.cause ?? this.recordTrigger(id, [], log.first);
    const seq = log.record("ModeEntered", cause, { mode: id, spins, multiplier: 1 });
    this.mode = { id, seq, wonBefore: totals.won, played: 0 };
    [this.waiting, this.firstCount, this.spinsLeft] = [undefined, undefined, spins];
    if (id === FREE_SPINS) totals.startFreeSpins();
  }
}
