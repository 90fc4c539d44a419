// What the studio uses of this folder.
export { Checker, type Change } from "./check.ts";
export {
  headingOf,
  reportOf,
  resultOf,
  summaryOf,
  unreadable,
  winsInWords,
  type CheckedFile,
  type CheckReport,
} from "./report.ts";
export { shrinkLog } from "./shrink.ts";
export type { Work } from "./work.ts";
