import { counted } from "../events/wording.ts";
import { InputError } from "../input/errors.ts";
import type { Row } from "./book.ts";
import type { OnProgress } from "./files.ts";
import type { Source } from "./folder.ts";
import { booksIn, type Unread } from "./read-books.ts";
import { rowsIn } from "./read-table.ts";

interface Entry {
  /** In the file, from 0. */
  readonly at: number;
  readonly read: Unread;
  readonly row: Row | undefined;
}

/** Each book with its row, read side by side. Refuses a table of another length. */
export async function* entriesOf({ books, table }: Source, onProgress?: OnProgress): AsyncGenerator<Entry> {
  const rows = table && rowsIn(table);
  let [bookCount, rowCount] = [0, 0];
  try {
    for await (const read of booksIn(books, onProgress)) {
      const row: Row | undefined = (await rows?.next())?.value;
      if (row) rowCount++;
      // Past the table's end, the books are only counted.
      if (row || !rows) yield { at: bookCount, read, row };
      bookCount++;
    }
    if (!rows) return;
    while (!(await rows.next()).done) rowCount++;
    if (rowCount === bookCount) return;
    const lengths = `has ${counted(rowCount, "row")}, but ${books.name} has ${counted(bookCount, "book")}`;
    throw new InputError(`${table.name}: ${lengths}. Are they of one export?`);
  } finally {
    await rows?.return(undefined);
  }
}
