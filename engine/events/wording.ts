import type { Effect } from "../wand/arithmetic.ts";

const thousands = new Intl.NumberFormat("en-US");

export function formatNumber(value: number | bigint): string {
  return thousands.format(value);
}

/** "1 slash", "3 slashes". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** 130 percent as "×1.3". */
export function formatFactor(percent: number): string {
  return `×${formatNumber(percent / 100)}`;
}

/** "+15, ×1.3, +1 repeat". */
export function formatEffect({ flat, percent, repeats }: Effect): string {
  const parts = [
    flat > 0 && `+${formatNumber(flat)}`,
    percent !== 100 && formatFactor(percent),
    repeats > 0 && `+${counted(repeats, "repeat")}`,
  ];
  return parts.filter(Boolean).join(", ") || "no effect";
}

/** `FREE_SPINS` as "Free spins". */
export function titleFrom(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).toLowerCase().replaceAll("_", " ");
}
