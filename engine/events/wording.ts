import type { Effect } from "../wand/arithmetic.ts";

/** Made when first needed, as loading the locale adds to the start of every command. */
let thousands: Intl.NumberFormat | undefined;

export function formatNumber(value: number | bigint): string {
  return (thousands ??= new Intl.NumberFormat("en-US")).format(value);
}

/** "1 slash", "3 slashes". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** In quotes if it starts with a digit, as it would run into a count before it: `3 "10"`, but `3 KING`. */
export function formatSymbol(id: string): string {
  return /^\d/.test(id) ? `"${id}"` : id;
}

interface Numbered {
  readonly round: number;
  /** Of a round that was imported from Stake Engine. */
  readonly book?: number | undefined;
}

/** "Round 3", or "Book 2". */
export function titleOfRound({ round, book }: Numbered): string {
  return book === undefined ? `Round ${round}` : `Book ${book}`;
}

/** "round 3 of seed 1", or "book 2". */
export function nameOfRound({ round, seed, book }: Numbered & { readonly seed: number }): string {
  return book === undefined ? `round ${round} of seed ${seed}` : `book ${book}`;
}

/** "Bonus spin", but "Free spin" and "Respin". */
export function spinOf(title: string): string {
  return /spins?$/i.test(title) ? title.replace(/s$/i, "") : `${title} spin`;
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

export function shortened(words: string, longest: number): string {
  return words.length > longest ? `${words.slice(0, longest)}…` : words;
}
