import { readdirSync, statSync } from "node:fs";
import { cp } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import open from "open";
import { InputError } from "../input/errors.ts";
import { formatFragment } from "../log/link.ts";
import { stemOf } from "../log/log.ts";
import { checkFitsInMemory } from "../log/read.ts";
import { LogReader } from "../log/reader.ts";
import { checkDestination } from "./destination.ts";
import { diskFault } from "./disk.ts";
import { warn } from "./exit.ts";
import { checkPosition, logBytesOf, nameOf, warnIfCutOff } from "./input.ts";
import { print, writeOutput } from "./output.ts";
import { HOST, serveStudio, type ServedLog } from "./server.ts";
import { STUDIO_FOLDER, studioPage } from "./site.ts";

interface StudioFlags {
  readonly port: number;
  readonly open: boolean;
  readonly at?: number;
  readonly out?: string;
}

export async function run(file: string | undefined, flags: StudioFlags): Promise<void> {
  const { at, out } = flags;
  if (file === undefined && at !== undefined) throw new InputError("--at needs a log to open.");
  const log = file === undefined ? undefined : await checkedLog(file, at);
  const fragment = log && formatFragment({ open: log.path, at });
  const page = studioPage(fragment);
  if (out !== undefined) return writeSite(out, page, log);

  const server = await serveStudio(flags.port, () => studioPage(fragment), log);
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/${fragment ?? ""}`;
  await print(`${address}\n`);
  warn("the studio is running. Ctrl-C stops it.");
  if (flags.open) await open(address).catch(() => warn("found no browser to open it in. Open that address in one."));
}

/** Reads the log through, so that a fault shows in the terminal, and keeps the very bytes that it checked. */
async function checkedLog(file: string, at: number | undefined): Promise<ServedLog> {
  let length = 0;
  const name = nameOf(file);
  const reader = new LogReader({ header() {}, turn: (turn) => checkFitsInMemory((length += turn.length)) }, name);
  const pieces: Uint8Array[] = [];
  for await (const piece of logBytesOf(file)) {
    reader.push(piece);
    pieces.push(piece);
  }
  warnIfCutOff(file, { cutOff: reader.end() });
  checkPosition(file, at, length);
  // The studio names the replay after it. Without `.gz`, no host or writer packs or unpacks it on the way.
  const stem = stemOf(basename(name));
  return { path: `logs/${stem.replace(/[^\w-]+/g, "-").slice(0, 100)}.arcana.jsonl`, pieces };
}

/** The page comes last, so that a site is never seen without its files. */
async function writeSite(folder: string, page: string, log: ServedLog | undefined): Promise<void> {
  try {
    if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
      throw new InputError(`cannot write ${folder}: it is a file, not a folder.`);
    }
    for (const name of readdirSync(STUDIO_FOLDER, { recursive: true, encoding: "utf8" })) {
      if (statSync(join(STUDIO_FOLDER, name)).isFile()) checkDestination(join(folder, name));
    }
    await cp(STUDIO_FOLDER, folder, { recursive: true, filter: (source) => basename(source) !== "index.html" });
  } catch (error) {
    throw diskFault("write", folder, error);
  }
  // A site may be written again from the log that it holds, which gets its own bytes back.
  if (log) await writeOutput(join(folder, log.path), log.pieces, () => true);
  await writeOutput(join(folder, "index.html"), page);
  warn(`wrote the studio to ${folder}. Any static host can serve it, under any path.`);
}
