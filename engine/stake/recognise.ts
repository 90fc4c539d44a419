import { isZstd } from "./zstd-magic.ts";

/** This much of a file tells. */
export const HEAD_BYTES = 1 << 12;

/** Which of an export's files starts with these bytes, if any does. */
export function stakeFileOf(head: Uint8Array): "books" | "index" | undefined {
  if (isZstd(head)) return "books";
  // Only ASCII keys are looked for. Every command that reads a log asks this, so it loads no decoder.
  const text = String.fromCharCode(...head.subarray(0, HEAD_BYTES).filter((byte) => byte > 0 && byte < 0x80));
  if (!/^\s*[[{]/.test(text) || /"arcana-\w+"|"seq"\s*:\s*1\s*,\s*"type"/.test(text)) return undefined;
  if (/"payoutMultiplier"\s*:/.test(text) || /"events"\s*:\s*\[\s*\{[^]*"index"\s*:/.test(text)) return "books";
  return /"modes"\s*:/.test(text) && /"events"\s*:\s*"/.test(text) ? "index" : undefined;
}
