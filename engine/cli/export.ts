import { InputError } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import type { Log } from "../log/log.ts";
import { logLines } from "../log/write.ts";
import { writeTest } from "../testing/write-test.ts";
import { loadLog } from "./input.ts";
import { writeOutput, type Content } from "./output.ts";

export interface ExportFlags {
  readonly as: string;
  readonly out?: string;
}

/** Turns a log into a format's text. `file` is where the log came from. */
type Format = (log: Log, flags: ExportFlags, file: string) => Content | Promise<Content>;

const FORMATS: Readonly<Record<string, Format>> = {
  log: (log) => logLines(log),
  test: (log) => writeTest(log),
};

export async function run(file: string, flags: ExportFlags): Promise<void> {
  if (!Object.hasOwn(FORMATS, flags.as)) {
    throw new InputError(`--as: ${unknown("format", flags.as, Object.keys(FORMATS))}`);
  }
  await writeOutput(flags.out, await FORMATS[flags.as]!(await loadLog(file), flags, file));
}
