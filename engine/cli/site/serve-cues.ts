// The one place where a page changes the disk: a project's `cues/`.
import { lstatSync, readFileSync, rmSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { readDocument, readWith } from "../../input/document.ts";
import { InputError } from "../../input/errors.ts";
import { FILE_LIMITS, formatBytes } from "../../input/limits.ts";
import { sheetFileOf, versionOf } from "../../project/folder.ts";
import { CUES_FOLDER } from "../../project/listing.ts";
import type { WatchedProject } from "../../project/watch.ts";
import { parseCueSheet } from "../../timeline/cue-sheet.ts";
import { sheetText } from "../../timeline/sheet-text.ts";
import { diskFault } from "../io/disk.ts";
import { writeOutput } from "../io/output.ts";
import { isFromStudio } from "./loopback.ts";

interface Answer {
  readonly status: number;
  readonly text: string;
}

/** No folder, no drive or stream of Windows, and nothing hidden. */
const FILE_NAME = /^(?!\.)[^\p{Cc}\\/:]{1,200}\.json$/iu;

/** Two tabs that save at once must not both find the version that they expect. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * Answers a PUT or a DELETE of a sheet. `If-Match` names the version that it replaces, and without one there must be no
 * such file.
 */
export async function changeSheet(project: WatchedProject, encoded: string, request: IncomingMessage): Promise<Answer> {
  if (!isFromStudio(request)) return { status: 403, text: "Only the studio's own page can save." };
  const name = new URLSearchParams(`name=${encoded}`).get("name")!;
  if (!FILE_NAME.test(name)) return { status: 400, text: `Only a .json file in ${CUES_FOLDER}/ can be saved.` };
  const isPut = request.method === "PUT";
  if (isPut && !(Number(request.headers["content-length"]) <= FILE_LIMITS.documentBytes)) {
    return { status: 413, text: `A sheet may be up to ${formatBytes(FILE_LIMITS.documentBytes)}.` };
  }
  const body = isPut ? await buffer(request) : undefined;
  const changed = queue.then(() => change(project, name, request.headers["if-match"], body));
  queue = changed.catch(() => undefined);
  try {
    return await changed;
  } catch (error) {
    const fault = diskFault("write", `${CUES_FOLDER}/${name}`, error);
    if (fault instanceof InputError) return { status: 400, text: fault.message };
    throw error;
  } finally {
    project.lookAtFolder();
  }
}

async function change(project: WatchedProject, name: string, expected?: string, body?: Buffer): Promise<Answer> {
  const shown = `${CUES_FOLDER}/${name}`;
  const sheet = body && readWith(readDocument(body, shown), (value) => parseCueSheet(value));
  const file = join(dirname(project.file), CUES_FOLDER, name);
  const [folder, existing] = [dirname(file), file].map((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (folder?.isSymbolicLink() || (existing && !existing.isFile())) {
    throw new InputError(`cannot write ${shown}: the studio replaces only a plain file, and follows no link.`);
  }
  const before = existing && readFileSync(file);
  if ((before && versionOf(before)) !== expected) return { status: 412, text: `${shown} was changed outside.` };
  if (!sheet) {
    rmSync(file, { force: true });
    return { status: 200, text: "null" };
  }
  const text = sheetText({ $schema: before && schemaIn(before), ...sheet });
  await writeOutput(file, text);
  return { status: 200, text: JSON.stringify(sheetFileOf(name, Buffer.from(text))) };
}

/** The line that the user's editor checks the file by. */
function schemaIn(bytes: Buffer): unknown {
  try {
    return (readDocument(bytes, "").value as { $schema?: unknown } | null)?.$schema;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
