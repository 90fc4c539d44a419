import { readdirSync, statSync, type BigIntStats } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../input/errors.ts";
import type { KnownGames } from "../../log/parse.ts";
import { LogReader, type LogSink } from "../../log/reader.ts";
import { diskFault } from "../io/disk.ts";
import { nameOf } from "../io/input.ts";
import { noteSource } from "../io/sources.ts";
import { logBytesOf } from "./log.ts";

export interface LogFile {
  readonly path: string;
  /** Undefined for what is no plain file, such as stdin, a link or a path that leads nowhere. */
  readonly bytes: number | undefined;
}

export const LOG_NAME = /\.jsonl(\.gz)?$/i;
/** Hidden files and installed packages are no one's replays. */
const PASSED_OVER = /^\.|^node_modules$/;

/** Each path that is no folder, and the logs in each that is, at any depth: in order of name, and each once. */
export function logFilesIn(paths: readonly string[]): LogFile[] {
  const files: LogFile[] = [];
  const seen = new Set<string>();
  const visit = (path: string, isNamed: boolean): void => {
    const stats = statsOf(path);
    if (!isNamed && !stats?.isDirectory() && !LOG_NAME.test(path)) return;
    const identity = stats?.ino ? `${stats.dev} ${stats.ino}` : path;
    if (seen.has(identity)) return;
    seen.add(identity);
    if (stats?.isDirectory()) return namesIn(path).forEach((name) => visit(join(path, name), false));
    if (stats?.isFile()) noteSource(path);
    files.push({ path, bytes: stats?.isFile() ? Number(stats.size) : undefined });
  };
  for (const path of paths) visit(path, true);
  return files;
}

export function noLogsIn(paths: readonly string[]): string {
  return `found no logs (*.jsonl or *.jsonl.gz) in ${paths.join(", ")}.`;
}

/** Whatever is wrong with the path shows when it is read. */
function statsOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !PASSED_OVER.test(name))
      .sort();
  } catch (error) {
    throw diskFault("read", folder, error);
  }
}

const known: KnownGames = new Map();

/** Hands a whole log to a sink. One that was cut off is refused, as what it lost can't be judged. */
export async function readWholeLog(path: string, sink: LogSink): Promise<void> {
  const reader = new LogReader({ ...sink, known }, nameOf(path));
  for await (const piece of logBytesOf(path)) reader.push(piece);
  const cutOff = reader.end();
  if (cutOff) throw new InputError(`${nameOf(path)}: ${cutOff.message}`);
}
