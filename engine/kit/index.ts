export { LineWon, WaysWon } from "./wins.ts";
