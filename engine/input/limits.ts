import { InputError } from "./errors.ts";

const MIB = 2 ** 20;

/** What the readers take. Each is far above real use. */
export const FILE_LIMITS = {
  /** Characters in one line of a log, or in what stands between two. */
  lineLength: 8 * MIB,
  /** Lists and objects inside each other. */
  nesting: 64,
  /** Entries of all the lists and objects in one line or file. A schema takes long to fault each of millions. */
  entries: 250_000,
  /** Bytes of a config, cue sheet, force or wand file, unpacked. */
  documentBytes: 4 * MIB,
  /** Bytes that a gzipped or zipped log unpacks to. */
  unpackedBytes: 4096 * MIB,
  /** Bytes that a link unpacks to. */
  linkBytes: 16 * MIB,
  eventsInTurn: 100_000,
  /** Events of a log that is held whole, not streamed. */
  eventsInMemory: 10_000_000,
} as const;

export const TOO_DEEP = `lists and objects are nested more than ${FILE_LIMITS.nesting} deep.`;

export const tooMany = (): string =>
  `lists and objects have more than ${FILE_LIMITS.entries.toLocaleString("en-US")} entries in all.`;

export function tooLarge(limit: number): InputError {
  return new InputError(`holds more than ${formatBytes(limit)}, the most that can be read.`);
}

export function formatBytes(bytes: number): string {
  const [size, unit] = bytes >= 1024 * MIB ? [1024 * MIB, "GiB"] : bytes >= MIB ? [MIB, "MiB"] : [1024, "KiB"];
  return `${Number((bytes / size).toFixed(1))} ${unit}`;
}
