import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";

/** UTF-8, or UTF-16 with a byte-order mark. Undefined for any other bytes, and for those with a zero, which no text has. */
export function plainTextOf(bytes: Uint8Array, encoding = getBOMEncoding(bytes) ?? "utf-8"): string | undefined {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}
