import { counted } from "../../events/wording.ts";
import type { BooksFlags } from "../flags.ts";
import { checkDestination } from "../io/destination.ts";
import { EXIT, warn } from "../io/exit.ts";
import { writeOutput } from "../io/output.ts";
import { logTextOf, openBooks } from "../load/books.ts";

export async function run(path: string, flags: BooksFlags & { readonly out?: string }): Promise<void> {
  const { out } = flags;
  checkDestination(out);
  const opened = await openBooks(path, flags, { showsWriting: out !== undefined });
  await writeOutput(out, logTextOf(opened));
  const { books, findingCount } = opened;
  if (findingCount > 0) process.exitCode = EXIT.finding;
  const found = findingCount === 0 ? "nothing wrong" : counted(findingCount, "finding");
  if (out !== undefined) warn(`wrote ${counted(books, "book")} to ${out}, with ${found}.`);
}
