// Finding a Stake Engine export among the files that were dropped or served.
import { z } from "zod";
import { validate } from "../../engine/input/index.ts";
import {
  HEAD_BYTES,
  HEADER_FILE,
  INDEX_FILE,
  SERVED_EXPORT,
  stakeFileOf,
  titleFromPath,
} from "../../engine/stake/index.ts";
import type { PathFile } from "../art/dropped.ts";
import type { Reading } from "./books-request.ts";
import { bytesOf } from "./read-replay.ts";

/** In a folder, which may hold thousands of images, only these are looked into. */
const LIKELY = /^index\.json$|^books.*\.jsonl?$|\.zst$/i;

/** The export whose index is nearest the top, or else the first file of books. */
export async function exportAmong(dropped: readonly PathFile[]): Promise<Reading | undefined> {
  const depthOf = ({ path }: PathFile): number => path.split("/").length;
  const likely = dropped.filter((one) => depthOf(one) === 1 || LIKELY.test(one.file.name));
  likely.sort((a, b) => depthOf(a) - depthOf(b) || a.path.localeCompare(b.path));
  const heads = likely.map(({ file }) =>
    bytesOf(file.slice(0, HEAD_BYTES), file.name).then(stakeFileOf, () => undefined),
  );
  const kinds = await Promise.all(heads);
  const found = likely[kinds.indexOf("index")] ?? likely[kinds.indexOf("books")];
  if (!found) return undefined;
  const { name } = found.file;
  const folder = found.path.slice(0, -name.length);
  const within = dropped.filter(({ path }) => path.startsWith(folder));
  return {
    title: titleFromPath(folder.split("/")),
    files: new Map(within.map(({ path, file }) => [path.slice(folder.length), file])),
    start: kinds.includes("index") ? { index: name } : { books: name },
    padding: true,
  };
}

/** Whether a file goes with an index that has these names, and is not one itself. */
export function isPartOf(names: readonly string[], { file }: PathFile): boolean {
  return file.name !== INDEX_FILE && [...names, HEADER_FILE].includes(file.name);
}

export function withFiles(reading: Reading, added: readonly PathFile[]): Reading {
  return { ...reading, files: new Map([...reading.files, ...added.map(({ file }) => [file.name, file] as const)]) };
}

const servedSchema = z.object({
  title: z.string(),
  files: z.array(z.object({ name: z.string(), size: z.number() })),
  start: z.union([z.object({ index: z.string() }), z.object({ books: z.string() })]),
  mode: z.string().optional(),
  padding: z.boolean(),
  effects: z.object({ name: z.string(), text: z.string() }).optional(),
});

/** What `arcana studio` says of the export that it serves. Each file is beside that, under its number. */
export function servedExport(value: unknown): Reading {
  const address = new URL(SERVED_EXPORT, location.href);
  const { files, ...rest } = validate(servedSchema, value);
  const served = files.map(({ name, size }, at) => [name, { url: new URL(String(at), address).href, size }] as const);
  return { ...rest, files: new Map(served) };
}
