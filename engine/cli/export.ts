import { turnsOf } from "../events/turns.ts";
import { InputError, within } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import type { Log } from "../log/log.ts";
import { logLines } from "../log/write.ts";
import { writeTest } from "../testing/write-test.ts";
import { MARKER_FORMATS, spineFormat, type MarkerFormat } from "../timeline/markers/formats.ts";
import { timedTurns } from "../timeline/markers/markers.ts";
import { DEFAULT_SPINE_VERSION } from "../timeline/markers/spine.ts";
import { exportHtml } from "./export-html.ts";
import { loadLog } from "./input.ts";
import { loadCueSheet } from "./load-cues.ts";
import { writeOutput, type Content } from "./output.ts";

export interface ExportFlags {
  readonly as: string;
  readonly out?: string;
  readonly cues?: string;
  readonly at?: number;
  readonly fps: number;
  readonly spineVersion?: string;
}

/** Turns a log into a format's text. `file` is where the log came from. */
type Format = (log: Log, flags: ExportFlags, file: string) => Content | Promise<Content>;

function markers(format: MarkerFormat): Format {
  return ({ header, events }, { fps }) => format.write(timedTurns(turnsOf(events), header), fps);
}

const FORMATS: Readonly<Record<string, Format>> = {
  log: (log) => logLines(log),
  html: exportHtml,
  test: (log) => writeTest(log),
  ...Object.fromEntries(Object.entries(MARKER_FORMATS).map(([name, format]) => [name, markers(format)])),
  spine(log, flags, file) {
    const format = within("--spine-version", () => spineFormat(flags.spineVersion ?? DEFAULT_SPINE_VERSION));
    return markers(format)(log, flags, file);
  },
};

export async function run(file: string, flags: ExportFlags): Promise<void> {
  if (!Object.hasOwn(FORMATS, flags.as)) {
    throw new InputError(`--as: ${unknown("format", flags.as, Object.keys(FORMATS))}`);
  }
  const log = await loadLog(file);
  const cues = flags.cues === undefined ? log.header.cues : await loadCueSheet(flags.cues, log.header.config);
  const content = await FORMATS[flags.as]!({ ...log, header: { ...log.header, cues } }, flags, file);
  await writeOutput(flags.out, content, (source) => flags.as === "log" && source === file);
}
