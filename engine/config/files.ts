import type { AnyConfig } from "../declare/config.ts";
import { formatJson } from "../input/format-json.ts";
import { writeSheet } from "../input/sheet.ts";
import type { ConfigShape } from "./shape.ts";
import { splitIntoSheets } from "./sheets/index.ts";

/** A config as the files of a folder, to edit: the text of each, by its name. */
export function configFilesOf({ files, keptInSheets }: ConfigShape, config: AnyConfig): Map<string, string> {
  const { rest, sheets } = keptInSheets ? splitIntoSheets(config) : { rest: config, sheets: [] };
  return new Map([
    ...Object.entries(files).map(([name, partOf]) => [name, formatJson(partOf(rest as never))] as const),
    ...sheets.map(([name, rows]) => [name, writeSheet(rows)] as const),
  ]);
}
