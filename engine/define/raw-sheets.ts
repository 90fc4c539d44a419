// Spreadsheets, for the built-in games. It is apart from `raw.ts`, so that what only plays rules does not load a CSV reader.
export { partOfSheet, withoutReplaced } from "../config/sheets/index.ts";
export { readSheet } from "../input/sheet.ts";
