import { getSystemErrorMap } from "node:util";
import { InputError } from "../../input/errors.ts";

/** The name that stands for stdin or stdout. */
export const STANDARD = "-";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "a part of its path is a file, not a folder",
  EEXIST: "a file is in the way",
};

/** What the system refused, as bad input that names the file. Any other error is returned as it is. */
export function diskFault(action: "read" | "write", file: string, error: unknown): unknown {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (!(error instanceof Error) || !("syscall" in error) || code === undefined) return error;
  const reason = REASONS[code] ?? getSystemErrorMap().get(errno ?? 0)?.[1] ?? code;
  return new InputError(`cannot ${action} ${file || '""'}: ${reason}.`, { cause: error });
}
