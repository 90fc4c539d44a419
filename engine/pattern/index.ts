// What the studio uses of this folder.
export { completePattern } from "./complete.ts";
export { examplePattern } from "./example.ts";
export { matchesIn } from "./match.ts";
export { parsePattern } from "./parse.ts";
export { PatternError, type Pattern } from "./pattern.ts";
