export { payLines } from "./pays.ts";
export { LineWon, WaysWon } from "./wins.ts";
