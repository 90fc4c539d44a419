import { InputError, messageOf } from "../../engine/input/errors.ts";

export interface NoticeAction {
  readonly label: string;
  run(): unknown;
}

export interface Notice {
  readonly kind: "info" | "warning" | "error";
  readonly text: string;
  readonly action?: NoticeAction | undefined;
}

const INFO_MS = 4_000;
const ACTION_MS = 12_000;
const MOST_SHOWN = 3;

/** Short messages in a corner. Warnings and errors stay until they are dismissed. */
export class Notices {
  shown: readonly Notice[] = $state.raw([]);

  info(text: string, action?: NoticeAction): void {
    const notice = this.show({ kind: "info", text, action });
    setTimeout(() => this.dismiss(notice), action ? ACTION_MS : INFO_MS);
  }

  warn(text: string, action?: NoticeAction): void {
    this.show({ kind: "warning", text, action });
  }

  /** Bad input is shown as it is. Anything else is a bug, and goes to the console too. */
  fail(error: unknown, action?: NoticeAction): void {
    const expected = error instanceof InputError;
    if (!expected) console.error(error);
    this.show({ kind: "error", text: expected ? error.message : `Something went wrong: ${messageOf(error)}`, action });
  }

  /** Runs what the user asked for, and shows why if it fails. */
  async attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }

  private show(notice: Notice): Notice {
    this.shown = [...this.shown.filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN);
    return notice;
  }
}
