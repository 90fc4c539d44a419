// What the studio uses of this folder.
export { fromBase64, toBase64 } from "./base64.ts";
export { slicesOf } from "./bytes.ts";
export { readDocument, readJsonFile, readWith, textOfFile, type JsonDocument } from "./document.ts";
export { FieldError, formatPath, InputError, messageOf, quote, within, type FieldPath } from "./errors.ts";
export { formatJson } from "./format-json.ts";
export { FILE_LIMITS, formatBytes } from "./limits.ts";
export { isGzip } from "./gzip.ts";
export { sameJson } from "./same-json.ts";
export { readSheetFile } from "./sheet-file.ts";
export { readSheet, writeSheet, type Sheet } from "./sheet.ts";
export { startOfText } from "./start-of-text.ts";
export { nearest, unknown } from "./suggest.ts";
export { validate } from "./validate.ts";
export { readNumber, readWholeNumber } from "./whole-number.ts";
export { isClutter, isZip } from "./zip.ts";
