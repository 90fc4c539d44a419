// A PAR sheet as plain data. The workbook and the page only lay it out.
import { decimal } from "../simulation/figures.ts";
import type { Headline } from "../simulation/tables.ts";

export interface Sheet {
  readonly title: string;
  /** What says which game, config and rounds it is of, in a line. */
  readonly lead: string;
  readonly headlines: readonly Headline[];
  readonly pages: readonly Page[];
}

/** In the workbook, a worksheet. */
export interface Page {
  /** Never a user's text, as a worksheet's name allows so little. */
  readonly name: string;
  readonly tables: readonly Table[];
}

export interface Table {
  readonly title: string;
  readonly note?: string | undefined;
  /** Without them, each row is a label and a value of any length. */
  readonly columns?: readonly string[];
  readonly rows: readonly Row[];
}

export interface Row {
  readonly cells: readonly Cell[];
  /** Whether it adds up rows above it. */
  readonly isTotal?: boolean;
}

/** A number keeps its full precision, however it is shown. */
export type Cell = string | Amount | null;

interface Amount {
  readonly value: number;
  readonly format: Format;
}

export interface Format {
  readonly digits: number;
  /** `plain` has no separators, as suits a seed. */
  readonly style?: "percent" | "scientific" | "plain";
}

const MOST_DIGITS = 6;

/** An amount that would show as 0 is shown with an exponent. */
function amountIn(format: Format): (value: number | null | undefined) => Cell {
  const least = 10 ** -format.digits / (format.style === "percent" ? 100 : 1);
  return (value) => {
    if (value === null || value === undefined || !Number.isFinite(value)) return null;
    if (value === 0) return { value: 0, format };
    const isTiny = Math.abs(value) < least;
    return {
      value,
      format: isTiny && format.style !== "percent" ? { digits: 1, style: "scientific" } : widened(format, value, least),
    };
  };
}

/** A percentage with an exponent would be misread, so it gets more digits. */
function widened(format: Format, value: number, least: number): Format {
  const missing = Math.ceil(Math.log10(least / Math.abs(value)));
  return missing > 0 ? { ...format, digits: format.digits + Math.min(missing, MOST_DIGITS) } : format;
}

export const whole = amountIn({ digits: 0 });
export const plain = amountIn({ digits: 0, style: "plain" });
export const bets = amountIn({ digits: 2 });
export const fine = amountIn({ digits: 4 });
export const frequency = amountIn({ digits: 8 });
export const share = amountIn({ digits: 2, style: "percent" });
export const fineShare = amountIn({ digits: 4, style: "percent" });

/** With the digits that it has. */
export function given(value: number, most = MOST_DIGITS): Cell {
  let digits = 0;
  while (digits < most && Math.abs(Number(value.toFixed(digits)) - value) > 1e-9 * Math.abs(value)) digits++;
  return amountIn({ digits })(value);
}

export function textOf(cell: Cell | undefined): string {
  if (typeof cell !== "object" || cell === null) return cell ?? "";
  const { value, format } = cell;
  if (format.style === "percent") return `${decimal(value * 100, format.digits)}%`;
  if (format.style === "scientific") return value.toExponential(format.digits);
  return format.style === "plain" ? String(value) : decimal(value, format.digits);
}

/** For each column, whether it holds only text, and so is read from the left. */
export function textColumnsOf({ columns = [], rows }: Table): boolean[] {
  return columns.map((_, at) => {
    const cells = rows.map(({ cells }) => cells[at] ?? null).filter((cell) => cell !== null);
    return at === 0 || (cells.length > 0 && cells.every((cell) => typeof cell === "string"));
  });
}
