import { readDocument } from "../../engine/input/document.ts";
import { holdsLink } from "../../engine/log/link.ts";
import { kindOfJson } from "../../engine/log/parse.ts";
import { zippedConfigFiles } from "./config-files.ts";
import { isBackup } from "./backup-zip.ts";
import { bytesOf } from "./read-replay.ts";

export type FileKind = "log" | "link" | "config" | "cue sheet" | "journal" | "backup";

/** A larger file is taken for a log unseen, so that the page is not held up. */
const LARGEST_LOOKED_AT = 1 << 20;

/** What a file is, by its content. Whatever is nothing else goes to the log reader, which says what is wrong with it. */
export async function kindOf(file: File): Promise<FileKind> {
  if (await isBackup(file)) return "backup";
  if (file.size > LARGEST_LOOKED_AT) return "log";
  try {
    const bytes = await bytesOf(file, file.name);
    if (holdsLink(bytes)) return "link";
    if (zippedConfigFiles(bytes).length > 0) return "config";
    return kindOfJson(readDocument(bytes, file.name).value) ?? "log";
  } catch {
    return "log";
  }
}
