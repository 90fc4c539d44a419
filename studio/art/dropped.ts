import { fromBase64, InputError } from "../../engine/input/index.ts";

/** A file, with the folders that it was dropped or picked in. */
export interface PathFile {
  readonly path: string;
  readonly file: File;
}

const MOST_FILES = 5_000;

export function withPaths(files: readonly File[]): PathFile[] {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** The assets that an HTML file carries. */
export function carriedFiles(assets: readonly { readonly path: string; readonly base64: string }[] = []): PathFile[] {
  return assets.map(({ path, base64 }) => ({ path, file: new File([fromBase64(base64)], path) }));
}

export function holdsFolder({ items }: DataTransfer): boolean {
  return [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
}

/** The files of a drop, folders' too. Call it while the event is handled: the browser empties a drop afterwards. */
export async function droppedFiles(drop: DataTransfer): Promise<PathFile[]> {
  if (!holdsFolder(drop)) return withPaths([...drop.files]);
  const waiting = [...drop.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const files: PathFile[] = [];
  for (const entry of waiting) {
    if (waiting.length > MOST_FILES)
      throw new InputError(`That is more than ${MOST_FILES} files. Drop only the art's folder.`);
    if (entry.isDirectory) waiting.push(...(await entriesOf(entry as FileSystemDirectoryEntry)));
    else files.push({ path: entry.fullPath.slice(1), file: await fileOf(entry as FileSystemFileEntry) });
  }
  return files;
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

/** A reader hands a folder over in batches, and ends with an empty one. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  while (entries.length <= MOST_FILES) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    entries.push(...batch);
  }
  return entries;
}
