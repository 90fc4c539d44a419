// What many checked logs come to, grouped by the cause of each change, and in words.
import { counted, formatNumber } from "../events/wording.ts";
import { InputError } from "../input/errors.ts";
import { FAILS, type Change } from "./check.ts";

export type CheckedFile = { readonly file: string } & (
  | { readonly status: "same" }
  | ({ readonly status: "changed" } & Change)
  | { readonly status: "unreadable"; readonly error: string }
);

export type ChangedFile = Extract<CheckedFile, { readonly status: "changed" }>;

interface ChangeGroup {
  readonly cause: string;
  readonly files: readonly string[];
  /** Over those that could be played to their end. */
  readonly win: { readonly was: number; readonly now: number };
  /** The one with the fewest events. */
  readonly example: ChangedFile;
}

export interface CheckReport {
  readonly same: number;
  readonly changed: number;
  readonly unreadable: number;
  /** The largest first. */
  readonly groups: readonly ChangeGroup[];
  readonly files: readonly CheckedFile[];
}

export function resultOf(file: string, change: Change | undefined): CheckedFile {
  return change ? { file, status: "changed", ...change } : { file, status: "same" };
}

/** Bad input makes one file unreadable. Any other error is a bug, and is thrown on. */
export function unreadable(file: string, error: unknown): CheckedFile {
  if (!(error instanceof InputError)) throw error;
  return { file, status: "unreadable", error: error.message };
}

export function reportOf(files: readonly CheckedFile[]): CheckReport {
  const changed = files.filter((file) => file.status === "changed");
  const groups = [...new Set(changed.map(({ cause }) => cause))].map((cause): ChangeGroup => {
    const members = changed.filter((file) => file.cause === cause);
    const played = members.filter(({ win }) => win.now !== null);
    const sum = (side: "was" | "now"): number => played.reduce((total, { win }) => total + win[side]!, 0);
    return {
      cause,
      files: members.map(({ file }) => file),
      win: { was: sum("was"), now: sum("now") },
      example: members.reduce((least, file) => (file.events < least.events ? file : least)),
    };
  });
  const same = files.filter(({ status }) => status === "same").length;
  groups.sort((a, b) => b.files.length - a.files.length);
  return { same, changed: changed.length, unreadable: files.length - same - changed.length, groups, files };
}

/** As in "41 replays: first differs at SpinSettled.win". */
export function headingOf({ files, cause }: ChangeGroup): string {
  return `${counted(files.length, "replay")}: ${cause}`;
}

/** As in "1,200 → 1,150 (−50)". Undefined where nothing could be played. */
export function winsInWords({ was, now }: Change["win"], cause: string): string | undefined {
  if (now === null || cause === FAILS) return undefined;
  if (was === now) return `${formatNumber(was)}, as before`;
  return `${formatNumber(was)} → ${formatNumber(now)} (${now > was ? "+" : "−"}${formatNumber(Math.abs(now - was))})`;
}

/** As in "200 replays: 157 same, 41 changed, 2 unreadable". */
export function summaryOf({ files, same, changed, unreadable }: CheckReport): string {
  const parts = Object.entries({ same, changed, unreadable }).filter(([, count]) => count > 0);
  return `${counted(files.length, "replay")}: ${parts.map(([status, count]) => `${formatNumber(count)} ${status}`).join(", ")}`;
}
