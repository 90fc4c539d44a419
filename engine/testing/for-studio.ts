// What the studio uses of this folder.
export { writeTest } from "./write-test.ts";
