import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "./errors.ts";
import { FILE_LIMITS, formatBytes } from "./limits.ts";
import { readSheet, type Sheet } from "./sheet.ts";
import { isZip } from "./zip.ts";

/** A CSV file: UTF-8, or UTF-16 with a byte-order mark. */
export function readSheetFile(bytes: Uint8Array, name: string): Sheet {
  const { documentBytes } = FILE_LIMITS;
  if (bytes.length > documentBytes) throw new InputError(`${name}: is larger than ${formatBytes(documentBytes)}.`);
  if (isZip(bytes)) throw new InputError(`${name}: is a workbook. Save each of its sheets as "CSV UTF-8".`);
  const text = legacyHookDecode(bytes, "utf-8");
  if (/[\0\uFFFD]/.test(text)) throw new InputError(`${name}: is not UTF-8 text. Save the sheet as "CSV UTF-8".`);
  return readSheet(text, name);
}
