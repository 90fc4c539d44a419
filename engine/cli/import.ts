import { counted } from "../events/wording.ts";
import { logTextOf, openBooks } from "./books.ts";
import { checkDestination } from "./destination.ts";
import { EXIT, warn } from "./exit.ts";
import type { BooksFlags } from "./flags.ts";
import { writeOutput } from "./output.ts";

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
