import { existsSync } from "node:fs";
import { forceSchema, type Force } from "../events/force.ts";
import { locate, readWith, type JsonDocument } from "../input/document.ts";
import { FieldError, InputError, quote, within } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { STANDARD } from "./disk.ts";
import { isInlineJson, loadDocument } from "./input.ts";

export interface LoadedForce {
  readonly force: Force | undefined;
  /** Where the rules refused the force, the error with the flag or the file and line at fault. Otherwise as it is. */
  blame(error: unknown): unknown;
}

interface Part {
  readonly force: Force;
  refuse(fault: FieldError): InputError;
}

const LISTS = Object.keys(forceSchema.shape) as (keyof Force)[];

/** Every `--force`, as one. */
export async function loadForce(sources: readonly string[] = []): Promise<LoadedForce> {
  const parts: Part[] = [];
  for (const source of sources) {
    parts.push(isShorthand(source) ? fromShorthand(source) : fromDocument(await loadDocument(source, "--force")));
  }
  const lists = LISTS.filter((list) => parts.some(({ force }) => force[list]));
  const joined = lists.map((list) => [list, parts.flatMap<unknown>(({ force }) => force[list] ?? [])]);
  return {
    force: parts.length > 0 ? (Object.fromEntries(joined) as Force) : undefined,
    blame: (error) => (error instanceof FieldError && error.path[0] === "force" ? blame(parts, error) : error),
  };
}

function isShorthand(source: string): boolean {
  const looksLikeFile = /[/\\]|\.json\w?$/i.test(source) || source === STANDARD || existsSync(source);
  return !isInlineJson(source) && !looksLikeFile;
}

function fromShorthand(text: string): Part {
  const [, tarotType, columns] = /^(.+):\s*(\d+(?:\s*,\s*\d+)*)$/.exec(text.trim()) ?? [];
  if (!columns) {
    throw new InputError(`--force: ${quote(text)} is neither a file nor a tarot and its columns, as in T_CUPS:0,3.`);
  }
  const tarots = [{ tarotType, columns: columns.split(",").map(Number) }];
  return {
    force: within(`--force ${text}`, () => validate(forceSchema, { tarots })),
    refuse: (fault) => new InputError(`--force ${text}: ${fault.reason}`, { cause: fault }),
  };
}

function fromDocument(document: JsonDocument): Part {
  return {
    force: readWith(document, (value) => validate(forceSchema, value)),
    refuse: (fault) => locate(document, fault),
  };
}

function blame(parts: readonly Part[], fault: FieldError): InputError {
  const [, list, entry, ...rest] = fault.path as [string, keyof Force, number, ...PropertyKey[]];
  let at = entry;
  for (const part of parts) {
    const count = part.force[list]?.length ?? 0;
    if (at < count) return part.refuse(new FieldError([list, at, ...rest], fault.reason));
    at -= count;
  }
  return fault;
}
