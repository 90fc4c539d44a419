// What the studio uses of this folder.
export {
  Checker,
  headingOf,
  reportOf,
  resultOf,
  summaryOf,
  unreadable,
  winsInWords,
  type Change,
  type CheckedFile,
  type CheckReport,
} from "./check.ts";
export { shrinkLog } from "./shrink.ts";
export type { Work } from "./work.ts";
