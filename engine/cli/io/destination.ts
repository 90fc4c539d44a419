import { accessSync, constants, fstatSync, statSync, type BigIntStats } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../../input/errors.ts";
import { diskFault, STANDARD } from "./disk.ts";
import { sameFile, sourcesAt } from "./sources.ts";

export const STDOUT = 1;
export const STDERR = 2;
const ANY_WRITE_BIT = 0o222n;

/** Whether it is the command's purpose to replace the input of this name. */
export type MayReplace = (source: string) => boolean;

interface Destination {
  /** What is there now. */
  readonly existing: BigIntStats | undefined;
  /** Where the shell has opened it already, and so has settled whether it is added to. */
  readonly descriptor: number | undefined;
}

/**
 * Looks at where an output is to go, and refuses an input of the command or a read-only file.
 * Every write does this. A command with long work, or several files, does it beforehand too.
 */
export function checkDestination(file: string = STANDARD, mayReplace: MayReplace = () => false): Destination {
  if (file === "") throw new InputError("the name of the file to write is empty.");
  const name = file === STANDARD ? "to stdout" : file;
  try {
    const existing = file === STANDARD ? statsOf(STDOUT) : statSync(file, { bigint: true, throwIfNoEntry: false });
    if (!existing) return { existing, descriptor: undefined };
    if (existing.isDirectory()) throw new InputError(`cannot write ${name}: it is a folder, not a file.`);
    const descriptor = file === STANDARD ? STDOUT : descriptorOf(file, existing);
    const source = sourcesAt(existing).find((source) => descriptor !== undefined || !mayReplace(source));
    if (source !== undefined) {
      const alias = source === file ? "" : ` (${source === STANDARD ? "stdin" : source})`;
      throw new InputError(`cannot write ${name}: it is an input of this command${alias}. Name another file.`);
    }
    if (existing.isFile() && descriptor === undefined) {
      // A rename asks only the folder's leave, and the system refuses root nothing.
      if (!(existing.mode & ANY_WRITE_BIT)) throw new InputError(`cannot write ${name}: it is read-only.`);
      accessSync(file, constants.W_OK);
    }
    return { existing, descriptor };
  } catch (error) {
    throw diskFault("write", name, error);
  }
}

/** The same for a folder that is to take many files, and need not be there yet. */
export function checkFolder(folder: string): void {
  if (folder === "") throw new InputError("the name of the folder to write is empty.");
  try {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() !== false) return;
  } catch (error) {
    throw diskFault("write", folder, error);
  }
  throw new InputError(`cannot write ${folder}: it is a file, not a folder.`);
}

/** A title as the stem of a file's name, on any system. */
export function fileNameFor(title: string): string {
  const words = title
    .replaceAll("×", "x")
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}_]+/gu);
  return words?.join("-").slice(0, 70) ?? "log";
}

function descriptorOf(file: string, existing: BigIntStats): number | undefined {
  const standard = [STDOUT, STDERR].find((descriptor) => sameFile(statsOf(descriptor), existing));
  const numbered = existing.isFile() ? /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(resolve(file)) : null;
  return numbered ? Number(numbered[1]) : standard;
}

function statsOf(descriptor: number): BigIntStats {
  return fstatSync(descriptor, { bigint: true });
}
