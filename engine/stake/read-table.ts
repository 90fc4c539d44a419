import Papa from "papaparse";
import { InputError, quote } from "../input/errors.ts";
import type { Row } from "./book.ts";
import { linesOf, textOf, type StakeFile } from "./files.ts";

const LARGEST_WEIGHT = 2n ** 64n - 1n;
const COLUMNS = ["id", "weight", "payout"] as const;
const SEPARATORS = /[,;\t|]/;
/** A spreadsheet may have put a title or a heading over the rows. */
const MOST_HEADINGS = 10;

/** The rows of a lookup table, in order. */
export async function* rowsIn(file: StakeFile): AsyncGenerator<Row> {
  let delimiter: string | undefined;
  let sum = 0n;
  for await (const { lines, first } of linesOf(textOf(file), file.name)) {
    for (const [at, line] of lines.entries()) {
      const fault = (reason: string): InputError => new InputError(`${file.name}:${first + at}: ${reason}`);
      if (delimiter === undefined) {
        if (first + at <= MOST_HEADINGS && isHeading(line)) continue;
        delimiter = SEPARATORS.exec(line)?.[0] ?? ",";
      }
      const cells = (Papa.parse<string[]>(line, { delimiter, newline: "\n" }).data[0] ?? []).map((cell) => cell.trim());
      while (cells.at(-1) === "") cells.pop();
      if (cells.length === 0) continue;
      if (cells.length !== COLUMNS.length) throw fault(`a row is ${COLUMNS.join(",")}, not ${quote(line)}.`);
      const [id, weight, payout] = cells.map((cell, column) => {
        if (/^\d{1,20}(\.0+)?$/.test(cell)) return BigInt(cell.split(".")[0]!);
        throw fault(`the ${COLUMNS[column]} must be a whole number in plain digits, not ${quote(cell)}.`);
      });
      if ((sum += weight!) > LARGEST_WEIGHT) throw fault("the weights add up to more than 64 bits hold.");
      yield { id: Number(id), weight: weight!, payout: Number(payout) };
    }
  }
}

/** A row with one bad cell still has two numbers, and is refused as a row. */
function isHeading(line: string): boolean {
  return line.split(SEPARATORS).filter((cell) => /^[\s"]*\d/.test(cell)).length < 2;
}
