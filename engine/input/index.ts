// What the studio uses of this folder.
export { fromBase64, toBase64 } from "./base64.ts";
export { slicesOf } from "./bytes.ts";
export { decoding } from "./decode.ts";
export { readDocument, readWith, type JsonDocument } from "./document.ts";
export { FieldError, formatPath, InputError, messageOf, quote, within, type FieldPath } from "./errors.ts";
export { formatJson } from "./format-json.ts";
export { FILE_LIMITS, formatBytes } from "./limits.ts";
export { sameJson } from "./same-json.ts";
export { readSheetFile } from "./sheet-file.ts";
export { readSheet, writeSheet, type Sheet } from "./sheet.ts";
export { nearest, unknown } from "./suggest.ts";
export { isClutter, isPacked, unpacking } from "./unpack.ts";
export { validate } from "./validate.ts";
export { readNumber, readWholeNumber } from "./whole-number.ts";
