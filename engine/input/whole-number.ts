const NUMBER = /^-?((\d+|[1-9]\d{0,2}([_,]\d{3})+)(\.\d*)?|\.\d+)(e-?\d+)?$/i;

/**
 * A number as people type it: `1000000`, `1_000_000`, `1,000,000`, `1e6` or `-0.5`. Gives undefined for any other text,
 * such as `0,125` or `1,5`, whose comma may be a decimal one.
 */
export function readNumber(text: string): number | undefined {
  const value = NUMBER.test(text) ? Number(text.replace(/[_,]/g, "")) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** The same, from `min` to `max` with a sign only where `min` is below 0, and no decimals: `1.000` may be meant as a thousand. */
export function readWholeNumber(text: string, min: number, max: number): number | undefined {
  const value = /-|\.\d*$/.test(min < 0 ? text.replace(/^-/, "") : text) ? NaN : (readNumber(text) ?? NaN);
  return Number.isInteger(value) && value >= min && value <= max ? value : undefined;
}
