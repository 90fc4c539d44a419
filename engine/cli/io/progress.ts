const WIDTH = 24;
/** Milliseconds between updates: a terminal redraws one line, and a file or a pipe gains one each time. */
const PAUSE = { terminal: 100, other: 5_000 };
const LEAP_MS = 1_000;

/** Shows on stderr how far a run has come. A short run shows nothing. */
export class ProgressBar {
  private readonly started = performance.now();
  private shown = this.started;
  /** The time left is reckoned from the pace since this point, which is no earlier than `steadyFrom`. */
  private base = { at: this.started, done: 0 };
  private steadyFrom = this.started;

  show(fraction: number, note: () => string): void {
    const { stderr } = process;
    const now = performance.now();
    const done = Math.min(1, fraction);
    if (this.base.at < this.steadyFrom) this.base = { at: now, done };
    if (now - this.shown < (stderr.isTTY ? PAUSE.terminal : PAUSE.other)) return;
    this.shown = now;
    const elapsed = (now - this.base.at) / 1000;
    const gained = done - this.base.done;
    // The first moments are spent starting up, and say little about the rest.
    const left = gained > 0 && elapsed > 2 ? `, ${duration((elapsed * (1 - done)) / gained)} left` : "";
    const text = `${String(Math.floor(done * 100)).padStart(3)}%  ${note()}${left}`;
    if (!stderr.isTTY) return console.error(text);
    const line = `${"█".repeat(Math.round(done * WIDTH)).padEnd(WIDTH, "░")} ${text}`;
    stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
  }

  /** After a wait or a leap, the pace so far says nothing of the time that is left. */
  forgetPace(): void {
    this.steadyFrom = performance.now() + LEAP_MS;
  }

  clear(): void {
    if (process.stderr.isTTY && this.shown > this.started) process.stderr.write("\r\x1b[K");
  }
}

function duration(seconds: number): string {
  if (seconds < 120) return `${Math.ceil(seconds)} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
