const SHORTEST_MS = 100;
const FIRST_MS = 4_000;
/** Room after the last clip, as a part of the view, for it to be stretched into. */
const MARGIN = 0.04;
/** In pixels: how far past an edge of the view a span is still laid out. */
const OVERHANG = 20;

/** The part of a turn that the timeline shows. */
export class TimeView {
  start = $state(0);
  span = $state(FIRST_MS);
  /** In pixels. */
  width = $state(1);

  private readonly duration: () => number;

  constructor(duration: () => number) {
    this.duration = duration;
  }

  get end(): number {
    return this.start + this.span;
  }

  get msPerPixel(): number {
    return this.span / Math.max(1, this.width);
  }

  /** Whether any of a span is in view. */
  shows({ start, end }: { readonly start: number; readonly end: number }): boolean {
    return end >= this.start && start <= this.end;
  }

  xOf(ms: number): number {
    return (ms - this.start) / this.msPerPixel;
  }

  timeAt(x: number): number {
    return this.start + x * this.msPerPixel;
  }

  /** The part of a span that is in view, with a little over each edge, as a style. */
  place(from: number, to: number): string {
    const [left, right] = [from, to].map((ms) => Math.max(-OVERHANG, Math.min(this.xOf(ms), this.width + OVERHANG)));
    return `left: ${left}px; width: ${right! - left!}px`;
  }

  /** In pixels: how much of a placed span shows, and how much of it lies left of the view. */
  shownOf(from: number, to: number): { hidden: number; shown: number } {
    const [left, right] = [this.xOf(from), this.xOf(to)];
    return { hidden: Math.max(0, Math.min(-left, OVERHANG)), shown: Math.min(right, this.width) - Math.max(left, 0) };
  }

  panTo(start: number): void {
    this.start = Math.max(0, Math.min(start, this.duration() - this.span * MARGIN));
  }

  /** Keeps the time `around` where it is on the screen. */
  zoom(factor: number, around: number): void {
    const part = Math.max(0, Math.min(1, (around - this.start) / this.span));
    const fixed = this.start + part * this.span;
    this.span = Math.max(SHORTEST_MS, Math.min(this.span / factor, Math.max(FIRST_MS, this.duration()) * 2));
    this.panTo(fixed - part * this.span);
  }

  fit(): void {
    [this.start, this.span] = [0, Math.max(SHORTEST_MS, this.duration() * (1 + MARGIN))];
  }

  /** Turns to the page that holds a time, unless it is in view. */
  reveal(ms: number): void {
    if (ms >= this.start && ms <= this.end) return;
    // The last page is a full one, so that a seek to a round's end has clips to show.
    const lastPage = Math.max(0, this.duration() - this.span * (1 - MARGIN));
    this.start = Math.min(Math.floor(ms / this.span) * this.span, lastPage);
  }
}
