// What is wrong with a user's code, and where. The commands and the studio share it.
import { InputError } from "../input/errors.ts";

/** A place in a user's own files. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** The line, among its neighbours. */
  readonly excerpt?: readonly { readonly line: number; readonly text: string }[];
}

export interface Fault extends Place {
  readonly message: string;
}

export class ProjectError extends InputError {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(formatFault(fault));
    this.fault = fault;
  }
}

/** Code that runs for longer as it loads is taken never to end. */
export const LOAD_SECONDS = 5;
export const NEVER_LOADS = `it was still loading after ${LOAD_SECONDS} s. Look for a loop or an await that never ends, outside any function, here or in what it imports.`;

const NEIGHBOURS = 2;
const LONGEST_LINE = 240;

export function placeIn(file: string, source: string | null | undefined, line: number, column: number): Place {
  const first = Math.max(1, line - NEIGHBOURS);
  const excerpt = source
    ?.split(/\r?\n/)
    .slice(first - 1, line + NEIGHBOURS)
    .map((text, index) => ({ line: first + index, text: text.slice(0, LONGEST_LINE) }));
  return { file, line, column, ...(excerpt && { excerpt }) };
}

/** As editors and terminals link it: `arcana.game.ts:12:5`. */
export function formatPlace({ file, line, column }: Place): string {
  return line === undefined ? file : `${file}:${line}:${column}`;
}

export function formatFault(fault: Fault): string {
  return `${formatPlace(fault)}: ${fault.message}`;
}
