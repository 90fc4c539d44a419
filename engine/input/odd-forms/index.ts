// FROZEN. The odd forms that the first release read, and that must therefore go on being read: docs/formats.md lists them.
// A reader comes here only once its library calls have failed, so a clean file never does. This folder never gains a
// form, and a new kind of file does not use it.
export { oddBytes, oddText } from "./bytes.ts";
export { jsonWithin } from "./document.ts";
export { OddLog } from "./log.ts";
export { untyped } from "./typed.ts";
