// How the terminal, the report and the studio write numbers.

export function decimal(value: number, digits: number): string {
  return value.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** With more digits where a rare thing would otherwise read as 0. */
export function percent(fraction: number, digits = 2): string {
  const tiny = fraction !== 0 && Math.abs(fraction * 100) < 10 ** -digits;
  return `${tiny ? (fraction * 100).toLocaleString("en-US", { maximumSignificantDigits: 1 }) : decimal(fraction * 100, digits)}%`;
}

/** Half of an interval, in percentage points. */
export function margin(error95: number | null): string {
  return error95 === null ? "" : `± ${decimal(error95 * 100, 3)}`;
}

/** The N of "1 in N". */
export function oneIn(chance: number): string {
  return chance === 0 ? "–" : decimal(1 / chance, chance < 1e-4 ? 0 : 1);
}
