import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { ConfigDocument } from "../../engine/config/index.ts";
import { FILE_LIMITS, readDocument, readSheetFile } from "../../engine/input/index.ts";
import { bytesOf } from "./read-replay.ts";

const TEXT_LOOKED_AT = 2_000;
/** Two rows that start with cells and the same separator, or a tab between two cells. */
const TABLE = /^[^,;\n]{1,80}([,;])\S.*\r?\n[^,;\n]{1,80}\1\S|\S\t+\S/;

/** Whether text is a spreadsheet's rows. JSON may have commas and tabs too. */
export function isTable(text: string): boolean {
  const start = text.trimStart().slice(0, TEXT_LOOKED_AT);
  return !/[{\0]/.test(start) && TABLE.test(start);
}

export function isSheet({ name }: File, text: string): boolean {
  return /\.[ct]sv$/i.test(name) || isTable(text);
}

/** A file of JSON, or a spreadsheet. One byte past the limit is enough to refuse it. */
export async function configDocumentOf(file: File): Promise<ConfigDocument> {
  const bytes = await bytesOf(file.slice(0, FILE_LIMITS.documentBytes + 1), file.name);
  const start = legacyHookDecode(bytes.subarray(0, 2 * TEXT_LOOKED_AT), "utf-8");
  const isPacked = /^\p{Cc}/u.test(start.trimStart());
  return (!isPacked && isSheet(file, start) ? readSheetFile : readDocument)(bytes, file.name);
}
