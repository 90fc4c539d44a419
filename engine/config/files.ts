import type { AnyConfig } from "../declare/config.ts";
import { formatJson } from "../input/format-json.ts";
import { writeSheet } from "../input/sheet.ts";
import type { ConfigShape } from "./shape.ts";
import { SHEET_FILES } from "./folder.ts";
import { PAYS, paytableRows, stripsRows, type StripSets } from "./sheets/index.ts";

/** A config as the files of a folder, to edit: the text of each, by its name. */
export function configFilesOf({ files, keptInSheets }: ConfigShape, config: AnyConfig): Map<string, string> {
  const { rest, sheets } = keptInSheets ? splitIntoSheets(config) : { rest: config, sheets: [] };
  return new Map([
    ...Object.entries(files).map(([name, partOf]) => [name, formatJson(partOf(rest as never))] as const),
    ...sheets.map(([name, rows]) => [name, writeSheet(rows)] as const),
  ]);
}

function splitIntoSheets(config: AnyConfig): { rest: AnyConfig; sheets: [string, (string | number)[][]][] } {
  const { strips, ...rest } = config as AnyConfig & { readonly strips: StripSets };
  return {
    rest: { ...rest, symbols: config.symbols.map((symbol) => ({ ...symbol, [PAYS]: undefined })) },
    sheets: [
      [SHEET_FILES[0], paytableRows(config.symbols)],
      [SHEET_FILES[1], stripsRows(strips)],
    ],
  };
}
