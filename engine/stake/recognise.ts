import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isZstd } from "./zstd.ts";

/** This much of a file tells. */
export const HEAD_BYTES = 1 << 12;

/** Which of an export's files starts with these bytes, if any does. */
export function stakeFileOf(head: Uint8Array): "books" | "index" | undefined {
  if (isZstd(head)) return "books";
  const text = legacyHookDecode(head.subarray(0, HEAD_BYTES));
  if (!/^\s*[[{]/.test(text) || /"arcana-\w+"|"seq"\s*:\s*1\s*,\s*"type"/.test(text)) return undefined;
  if (/"payoutMultiplier"\s*:/.test(text) || /"events"\s*:\s*\[\s*\{[^]*"index"\s*:/.test(text)) return "books";
  return /"modes"\s*:/.test(text) && /"events"\s*:\s*"/.test(text) ? "index" : undefined;
}
