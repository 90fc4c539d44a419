import { closeSync, createReadStream, existsSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../input/errors.ts";
import { isLink } from "../../log/link.ts";
import { INDEX_FILE } from "../../stake/names.ts";
import { HEAD_BYTES, stakeFileOf } from "../../stake/recognise.ts";
import { diskFault, STANDARD } from "./disk.ts";
import { noteSource } from "./sources.ts";

const PIECE_BYTES = 1 << 17;
let stdinTaken = false;

/** What messages call a file. */
export function nameOf(file: string): string {
  return file === STANDARD ? "stdin" : isLinkArgument(file) ? "link" : file;
}

export function isLinkArgument(file: string): boolean {
  return isLink(file) && !existsSync(file);
}

/** A file's bytes, or stdin's for `-`, a piece at a time. */
export async function* bytesOf(file: string): AsyncGenerator<Uint8Array> {
  if (file === STANDARD && stdinTaken) throw new InputError("only one input can come from stdin (-).");
  stdinTaken ||= file === STANDARD;
  try {
    noteSource(file);
    const stats = file === STANDARD ? undefined : statSync(file);
    // Among many short files, a stream for each costs as much as all that is done with them.
    if (stats?.isFile() && stats.size <= PIECE_BYTES) yield readFileSync(file);
    else yield* stats ? createReadStream(file, { highWaterMark: PIECE_BYTES }) : process.stdin;
  } catch (error) {
    throw diskFault("read", nameOf(file), error);
  }
}

/** Whether a path is a Stake Engine export: its folder, its index, or a file of its books. */
export function isBooks(path: string): boolean {
  if (path === STANDARD || !existsSync(path)) return false;
  const stats = statSync(path);
  return stats.isDirectory() ? existsSync(join(path, INDEX_FILE)) : stats.isFile() && !!stakeFileOf(headOf(path));
}

export function headOf(file: string): Uint8Array {
  try {
    const [head, descriptor] = [new Uint8Array(HEAD_BYTES), openSync(file, "r")];
    const length = readSync(descriptor, head);
    closeSync(descriptor);
    return head.subarray(0, length);
  } catch (error) {
    throw diskFault("read", file, error);
  }
}
