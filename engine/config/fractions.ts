const FACTORS = [2, 4, 5, 10, 20, 25, 50, 100, 1_000];

/** How to write a pay that is a fraction, as a sentence to put after its fault. For anything else, nothing. */
export function hintOnFraction(pay: unknown): string {
  const number = typeof pay === "string" ? Number(pay.replace(",", ".")) : pay;
  if (typeof number !== "number" || !(number > 0) || Number.isInteger(number)) return "";
  const factor = FACTORS.find((one) => Math.abs(number * one - Math.round(number * one)) < 1e-9);
  const example = factor ? `: with ${factor} times as many, ${number} is ${Math.round(number * factor)}` : "";
  return ` Pays are in line bets, so raise lineBets and multiply the pays to match${example}. A scatter's pays stay in whole bets.`;
}
