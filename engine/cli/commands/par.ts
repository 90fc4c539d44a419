import { extname } from "node:path";
import { InputError, quote } from "../../input/errors.ts";
import { htmlOf } from "../../par/html.ts";
import { parSheetOf } from "../../par/par.ts";
import type { Sheet } from "../../par/sheet.ts";
import type { GameFlags } from "../flags.ts";
import { aligned } from "../io/chart-text.ts";
import { checkDestination } from "../io/destination.ts";
import { warn } from "../io/exit.ts";
import { print, writeOutput, type Content } from "../io/output.ts";
import { loadSetup } from "../load/setup.ts";
import { onWorkers, type WorkerFlags } from "../threads/workers.ts";

interface ParFlags extends Omit<GameFlags, "from" | "bet" | "buy" | "force">, WorkerFlags {
  readonly out: readonly string[];
  readonly rounds: number;
}

type Writer = (sheet: Sheet) => Content | Promise<Content>;

const WRITERS = new Map<string, Writer>([
  [".xlsx", async (sheet) => [await (await import("../../par/workbook.ts")).workbookOf(sheet)]],
  [".html", htmlOf],
]);

export async function run(flags: ParFlags): Promise<void> {
  const setup = await loadSetup({ ...flags, from: 1, bet: 1 });
  const writers = flags.out.map(writerFor);
  const sheet = await onWorkers(setup, flags, ({ pool, play, signal, progress }) =>
    parSheetOf(pool, play, flags.rounds, { signal, onProgress: (done) => progress.show(done, () => "played") }),
  );
  if (!sheet) return warn("interrupted: no sheet was written.");
  const lines = aligned(sheet.headlines.map(({ label, value }) => [label, value]));
  await print(lines.map((line, at) => `${line}  ${sheet.headlines[at]!.note}\n`));
  for (const [at, file] of flags.out.entries()) await writeOutput(file, await writers[at]!(sheet));
  warn(`wrote ${flags.out.join(", ")}.`);
}

/** Refuses a file that could not be written, before any round is played. */
function writerFor(file: string): Writer {
  const writer = WRITERS.get(extname(file).toLowerCase());
  if (!writer) throw new InputError(`--out: ${quote(file)} must end in .xlsx or .html.`);
  checkDestination(file);
  return writer;
}
