import { CUE_LIMITS } from "../../engine/timeline/index.ts";

/** Numbers from one to another, both included. */
export type Gap = readonly [first: number, last: number];

/** What programs call their output unasked, such as After Effects' "Comp 1". It says nothing of what is shown. */
const STOCK_NAME = /^((comp|composition|frame|image|img|render|export|output|sequence|untitled|png)s?[\s\d._-]*)?$/i;
const MOST_GAPS_TOLD = 5;

/**
 * A name for each sequence, given its files' path up to their number. It is the files' name unless that is a stock one
 * or another sequence has it too. Then it is the folder's, or as much of the path as tells the two apart.
 */
export function sequenceNames(starts: readonly string[]): string[] {
  const choices = starts.map(namesFor);
  for (;;) {
    const names = choices.map(([name]) => name!);
    const shared = choices.filter(
      ([name, next]) => next !== undefined && names.indexOf(name!) !== names.lastIndexOf(name!),
    );
    if (shared.length === 0) return names;
    for (const left of shared) left.shift();
  }
}

/** The best first. */
function namesFor(start: string): string[] {
  const parts = start.replace(/[\s._-]+$/, "").split("/");
  const stem = parts.at(-1)!;
  const folder = parts.slice(0, -1).findLast((name) => !STOCK_NAME.test(name));
  const short = folder && STOCK_NAME.test(stem) ? [folder] : [stem || parts.at(-2) || "sequence", folder ?? ""];
  const paths = [[folder, stem], parts].map((path) => path.filter(Boolean).join("/"));
  return [
    ...short.map((name) => name.slice(0, CUE_LIMITS.nameLength)),
    ...paths.map((path) => path.slice(-CUE_LIMITS.nameLength)),
  ].filter(Boolean);
}

/** What is missing between rising numbers. */
export function gapsIn(numbers: readonly number[]): Gap[] {
  return numbers.slice(1).flatMap((next, at) => (next > numbers[at]! + 1 ? [[numbers[at]! + 1, next - 1] as Gap] : []));
}

/** As "3, 7 to 9". */
export function formatGaps(gaps: readonly Gap[]): string {
  const told = gaps.slice(0, MOST_GAPS_TOLD).map(([first, last]) => (first === last ? first : `${first} to ${last}`));
  return told.join(", ") + (gaps.length > told.length ? " and more" : "");
}
