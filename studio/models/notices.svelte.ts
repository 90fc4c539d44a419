import { untrack } from "svelte";
import { InputError, messageOf } from "../../engine/input/index.ts";

export interface NoticeAction {
  readonly label: string;
  run(): unknown;
}

export interface Notice {
  readonly kind: "info" | "warning" | "error";
  readonly text: string;
  readonly action?: NoticeAction | undefined;
  readonly holds?: Cause | undefined;
}

/** Whether what a notice tells of is still so. It reads Svelte state. */
type Cause = () => boolean;

const INFO_MS = 4_000;
const ACTION_MS = 12_000;
const MOST_SHOWN = 3;

/** Short messages in a corner. Warnings and errors stay until their cause is mended, or they are dismissed. */
export class Notices {
  shown: readonly Notice[] = $state.raw([]);
  /** The work that is being attempted. */
  private running: readonly unknown[] = [];
  private readonly showInCode: (error: unknown) => boolean;

  /** `showInCode` shows a throw of the user's own code at its file and line, and says whether it was one. */
  constructor(showInCode: (error: unknown) => boolean = () => false) {
    this.showInCode = showInCode;
  }

  info(text: string, action?: NoticeAction, holds?: Cause): void {
    const notice = this.show({ kind: "info", text, action, holds });
    setTimeout(() => this.dismiss(notice), action ? ACTION_MS : INFO_MS);
  }

  warn(text: string, action?: NoticeAction, holds?: Cause): void {
    this.show({ kind: "warning", text, action, holds });
  }

  /** Warns of the first of some faults whenever that changes, and for as long as it is so. `faults` reads Svelte state. */
  warnWhile(faults: () => readonly string[]): void {
    const text = $derived.by(() => {
      const [first, ...rest] = faults();
      return rest.length > 0 ? `${first} (And ${rest.length} more.)` : first;
    });
    $effect.root(() => {
      $effect(() => {
        const shown = text;
        if (shown !== undefined) untrack(() => this.warn(shown, undefined, () => text === shown));
      });
    });
  }

  /** Bad input is shown as it is. Anything else is a bug, and goes to the console too. */
  fail(error: unknown, action?: NoticeAction, holds?: Cause): void {
    if (this.showInCode(error)) return;
    const expected = error instanceof InputError;
    if (!expected) console.error(error);
    this.show({
      kind: "error",
      text: expected ? error.message : `Something went wrong: ${messageOf(error)}`,
      action,
      holds,
    });
  }

  /** Runs what the user asked for, and shows why if it fails. Asking for the same `job` while it runs does nothing. */
  async attempt<T>(work: () => T | Promise<T>, job: unknown = work): Promise<T | undefined> {
    if (this.running.includes(job)) return undefined;
    this.running = [...this.running, job];
    this.forgetFailures();
    try {
      return await work();
    } catch (error) {
      this.fail(error);
      return undefined;
    } finally {
      this.running = this.running.filter((other) => other !== job);
    }
  }

  /** For when the user tries again. A failure with a known cause stays until that is mended. */
  forgetFailures(): void {
    this.shown = this.shown.filter(({ kind, holds }) => kind !== "error" || holds);
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }

  private show(notice: Notice): Notice {
    this.shown = [...this.shown.filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN);
    if (notice.holds) this.dismissWhenMended(notice, notice.holds);
    return notice;
  }

  private dismissWhenMended(notice: Notice, holds: Cause): void {
    const stop = $effect.root(() => {
      $effect(() => {
        if (this.shown.includes(notice) && holds()) return;
        this.dismiss(notice);
        stop();
      });
    });
  }
}
