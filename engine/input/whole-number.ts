/** Reads `1000000`, `1_000_000`, `1,000,000` or `1e6`. Gives undefined for any other text, or a number out of range. */
export function readWholeNumber(text: string, min: number, max: number): number | undefined {
  const value = /^(\d+|\d{1,3}([_,]\d{3})+|\d+(\.\d+)?e\d+)$/i.test(text) ? Number(text.replace(/[_,]/g, "")) : NaN;
  return Number.isInteger(value) && value >= min && value <= max ? value : undefined;
}
