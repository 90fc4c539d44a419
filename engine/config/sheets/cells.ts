import { InputError } from "../../input/errors.ts";
import type { Sheet, SheetCell } from "../../input/sheet.ts";

/** A, B, … Z, AA: as a spreadsheet names a column. */
function letterOf(col: number): string {
  return (col < 26 ? "" : letterOf(Math.floor(col / 26) - 1)) + String.fromCharCode(65 + (col % 26));
}

export function cellFault({ name }: Sheet, { row, col }: Omit<SheetCell, "text">, reason: string): InputError {
  return new InputError(`${name}: row ${row + 1}, column ${letterOf(col)}: ${reason}`);
}

/** A sheet's name without its folders, whose names say nothing of it. */
export function stemOf(name: string): string {
  return name.split(/[\\/]/).at(-1)!;
}

/** The number in a heading such as "Reel 1" or "R1". */
export function reelNumberIn({ text }: SheetCell): number | undefined {
  const digits = /^(?:r|reel|strip|free|col|column)[\s_#]*(\d+)$/i.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function headsAReel(cell: SheetCell): boolean {
  return reelNumberIn(cell) !== undefined;
}

/** A word without what people vary: its case, and spaces or underscores within it. */
export function plain(word: string): string {
  return word
    .normalize()
    .toLowerCase()
    .replace(/[\s_]+/g, "");
}

/** Finds the word that a cell means: the very one, or else the only one that is the same but for case and spaces. */
export function finderOf(words: readonly string[]): (text: string) => string | undefined {
  const exact = new Set(words);
  const byPlain = new Map<string, string | undefined>();
  for (const word of exact) byPlain.set(plain(word), byPlain.has(plain(word)) ? undefined : word);
  return (text) => (exact.has(text) ? text : byPlain.get(plain(text)));
}
