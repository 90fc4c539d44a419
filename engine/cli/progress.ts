const WIDTH = 24;
/** Milliseconds between updates: a terminal redraws one line, and a file or a pipe gains one each time. */
const PAUSE = { terminal: 100, other: 5_000 };

/** Shows on stderr how far a run has come. A short run shows nothing. */
export class ProgressBar {
  private readonly started = performance.now();
  private shown = this.started;

  show(fraction: number, note: () => string): void {
    const { stderr } = process;
    const now = performance.now();
    if (now - this.shown < (stderr.isTTY ? PAUSE.terminal : PAUSE.other)) return;
    this.shown = now;
    const done = Math.min(1, fraction);
    const elapsed = (now - this.started) / 1000;
    // The first moments are spent starting up, and say little about the rest.
    const left = done > 0 && elapsed > 2 ? `, ${duration(elapsed * (1 / done - 1))} left` : "";
    const text = `${String(Math.floor(done * 100)).padStart(3)}%  ${note()}${left}`;
    if (!stderr.isTTY) return console.error(text);
    const line = `${"█".repeat(Math.round(done * WIDTH)).padEnd(WIDTH, "░")} ${text}`;
    stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
  }

  clear(): void {
    if (process.stderr.isTTY && this.shown > this.started) process.stderr.write("\r\x1b[K");
  }
}

function duration(seconds: number): string {
  if (seconds < 120) return `${Math.ceil(seconds)} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
