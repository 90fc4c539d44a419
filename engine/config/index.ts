// What the studio uses of this folder.
export { changesFrom } from "./changes.ts";
export { configFilesOf } from "./files.ts";
export { configNamesAmong, folderFilesOf, noteOnUnread } from "./folder.ts";
export { lay, NO_CONFIG } from "./layers.ts";
export { extendOver, layDocuments, parseConfig, type ConfigDocument } from "./parse.ts";
export { labelOf, type ConfigShape, type Draft, type FormHints, type Json } from "./shape.ts";
export { cellFault, finderOf } from "./sheets/cells.ts";
export {
  kindOfSheet,
  newSymbolsIn,
  noteOnFreeStrips,
  partOfSheet,
  paylinesRows,
  paytableRows,
  settingsInPaytable,
  stripsRows,
  takesPaytable,
  takesStrips,
  withoutReplaced,
  type StripSets,
} from "./sheets/index.ts";
export { payIn, wholeIn } from "./sheets/paytable.ts";
