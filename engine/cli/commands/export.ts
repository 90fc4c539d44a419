import { dirname, relative, resolve, sep } from "node:path";
import { turnsOf } from "../../events/turns.ts";
import { InputError, within } from "../../input/errors.ts";
import { unknown } from "../../input/suggest.ts";
import { vocabularyOf } from "../../log/games.ts";
import type { AnyLog } from "../../log/log.ts";
import { logLines } from "../../log/write.ts";
import { writeTest } from "../../testing/write-test.ts";
import { MARKER_FORMATS, spineFormat, type MarkerFormat } from "../../timeline/markers/formats.ts";
import { timedTurns } from "../../timeline/markers/markers.ts";
import { DEFAULT_SPINE_VERSION } from "../../timeline/markers/spine.ts";
import type { BooksFlags, ProjectFlags } from "../flags.ts";
import { isBooks } from "../io/input.ts";
import { writeOutput, type Content } from "../io/output.ts";
import { loadCueSheet } from "../load/cues.ts";
import { loadGameAtHand, loadWording, type LoadedGame } from "../load/game.ts";
import { loadLog } from "../load/log.ts";
import { exportHtml } from "./export-html.ts";

interface ExportFlags extends ProjectFlags, BooksFlags {
  readonly as: string;
  readonly out?: string;
  readonly cues?: string;
  readonly at?: number;
  readonly fps: number;
  readonly spineVersion?: string;
}

/** Turns a log into a format's text. `file` is where the log came from. */
type Format = (log: AnyLog, flags: ExportFlags, file: string, loaded: LoadedGame) => Content | Promise<Content>;

function markers(format: MarkerFormat): Format {
  return ({ header, events }, { fps }, _, { game }) =>
    format.write(timedTurns(turnsOf(events), vocabularyOf(header, game), header), fps);
}

/** A file's path from a test that is written to `out`, or without one is saved in this folder. */
function importPath(file: string, out = ""): string {
  return relative(resolve(dirname(out)), file).replaceAll(sep, "/");
}

const FORMATS: Readonly<Record<string, Format>> = {
  log: (log) => logLines(log),
  html: exportHtml,
  test: (log, { out }, _, { game, project }) =>
    writeTest(log, { game, from: project && importPath(project.file, out) }),
  ...Object.fromEntries(Object.entries(MARKER_FORMATS).map(([name, format]) => [name, markers(format)])),
  spine(log, flags, ...rest) {
    const format = within("--spine-version", () => spineFormat(flags.spineVersion ?? DEFAULT_SPINE_VERSION));
    return markers(format)(log, flags, ...rest);
  },
};

export async function run(file: string, flags: ExportFlags): Promise<void> {
  if (!Object.hasOwn(FORMATS, flags.as)) {
    throw new InputError(`--as: ${unknown("format", flags.as, Object.keys(FORMATS))}`);
  }
  const log = await loadLog(file, flags);
  // A project may give a built-in game its own art and sound, which an HTML file carries.
  const loaded = await (flags.as === "html" ? loadGameAtHand(flags) : loadWording(flags, log.header));
  const vocabulary = vocabularyOf(log.header, loaded.game);
  const cues = flags.cues === undefined ? log.header.cues : await loadCueSheet(flags.cues, flags, vocabulary);
  const content = await FORMATS[flags.as]!({ ...log, header: { ...log.header, cues } }, flags, file, loaded);
  await writeOutput(flags.out, content, (source) => flags.as === "log" && source === file && !isBooks(file));
}
