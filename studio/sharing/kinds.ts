import { FILE_LIMITS, InputError, readDocument, startOfText } from "../../engine/input/index.ts";
import { holdsLink, kindOfJson } from "../../engine/log/index.ts";
import { isBackup } from "./backup-zip.ts";
import { isConfigFile, zippedConfigFiles } from "./config-files.ts";
import { describeBytes, describeJson, describeText, UNKNOWN } from "./foreign.ts";
import { bytesOf } from "./read-replay.ts";
import { isSheet } from "./sheet-files.ts";

/** The file is none that the studio imports. */
export class ForeignFile extends InputError {
  /** What it is, and what to do with it. */
  readonly reason: string;

  constructor({ name }: File, reason: string) {
    super(`${name}: ${reason}`);
    this.reason = reason;
  }
}

export type FileKind = "log" | "link" | "config" | "cue sheet" | "journal" | "backup";

/** A log is known by this much of it, so that the page is not held up. */
const HEAD_BYTES = 1 << 20;

/** What a file is, by its content, even if it is faulty. For any other file, an error that says what it is instead. */
export async function kindOf(file: File): Promise<FileKind | InputError> {
  try {
    return (await isBackup(file)) ? "backup" : await recognise(file);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

async function recognise(file: File): Promise<FileKind> {
  const head = await bytesOf(file.slice(0, HEAD_BYTES), file.name);
  const text = startOfText(head, HEAD_BYTES);
  const isLog = hasLogMarks(text);
  if (isLog && file.size > HEAD_BYTES) return "log";
  if (holdsLink(head)) return "link";

  const bytes = file.size <= FILE_LIMITS.documentBytes ? await bytesOf(file, file.name) : undefined;
  if (bytes && zippedConfigFiles(bytes).length > 0) return "config";
  const { json, fault } = bytes ? jsonOf(bytes, file.name) : {};
  const kind = kindOfJson(json) ?? (isLog ? "log" : undefined);
  if (kind) return kind;

  const isJson = json !== undefined || /^\s*([{[]|\/[/*]|```)/.test(text);
  const foreign = isJson ? describeJson(json) : (describeText(text) ?? (await describeBytes(head, text)));
  if (foreign) throw new ForeignFile(file, foreign);
  if (isSheet(file, text)) return "config";
  // Only its name is left to tell what a faulty file was meant to be. The config's reader says what is wrong.
  if (isConfigFile(file)) return "config";
  // A log may follow more text than was looked at. Its reader also says how packed data is damaged.
  if (json === undefined && (Math.max(file.size, text.length) > HEAD_BYTES || text.trim() === "")) return "log";
  throw isJson && fault ? fault : new ForeignFile(file, isJson ? UNKNOWN.json : UNKNOWN.text);
}

/** A header or an event, though a terminal may have wrapped it, or a mail quoted it. */
function hasLogMarks(text: string): boolean {
  return /arcana-log|"seq":\d+,"type"/.test(text.replace(/[\s>]+/g, ""));
}

function jsonOf(bytes: Uint8Array, name: string): { json?: unknown; fault?: InputError } {
  try {
    return { json: readDocument(bytes, name).value };
  } catch (error) {
    if (error instanceof InputError) return { fault: error };
    throw error;
  }
}
