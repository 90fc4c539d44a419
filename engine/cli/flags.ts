// The values of the flags that commands share. `options.ts` declares them.

export interface ProjectFlags {
  readonly game?: string;
}

export interface ConfigFlags extends ProjectFlags {
  readonly preset?: string;
  readonly config?: readonly string[];
}

export interface GameFlags extends ConfigFlags {
  readonly seed: number;
  readonly from: number;
  readonly bet: number;
  readonly buy?: boolean;
  readonly balance?: number;
  readonly force?: readonly string[];
  readonly wand?: string;
}

/** Which of a Stake Engine export's books are read, and how. */
export interface BooksFlags {
  readonly mode?: string;
  readonly ids?: string;
  readonly padding?: boolean;
  readonly events?: string;
}

/** The first of them that was given, as it is typed. */
export function booksFlagIn({ mode, ids, padding, events }: BooksFlags): string | undefined {
  if (mode !== undefined) return "--mode";
  if (ids !== undefined) return "--ids";
  if (padding === false) return "--no-padding";
  return events === undefined ? undefined : "--events";
}
