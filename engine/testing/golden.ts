import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { gzipSync, strToU8 } from "fflate";
import type { MatcherState } from "vitest";
import { substanceOf } from "../declare/manifest.ts";
import { formatPath, InputError, within, type FieldPath } from "../input/errors.ts";
import type { AnyHeader } from "../log/header.ts";
import type { AnyLog } from "../log/log.ts";
import { readLog } from "../log/read.ts";
import { writeLog } from "../log/write.ts";
import { ofFields, type Equals } from "./expectation.ts";
import { inline } from "./literal.ts";
import { paragraphs, type Outcome } from "./report.ts";
import { firstDifference } from "./sequences.ts";
import { subjectOf, wholeLogOf } from "./subject.ts";

const UPDATE = "If the change is meant, run vitest -u.";
const REWRITE = "Restore it, or run vitest -u to write it again.";

/** Like a snapshot: a missing file is written, except in CI, and `vitest -u` replaces one that differs. */
export function toMatchGoldenLog(this: MatcherState, received: unknown, file: string): Outcome {
  if (this.isNot) throw new InputError("toMatchGoldenLog cannot be used with .not.");
  const log = wholeLogOf(subjectOf(received));
  if (!log) throw new InputError("a golden log is a whole log. Give expect() the game, a log, or a cutLog of one.");
  const path = resolve(dirname(this.testPath!), file);
  const name = relative(".", path);
  const update = this.snapshotState.snapshotUpdateState;
  const exists = existsSync(path);

  const failure = exists ? compare(log, path, this.equals) : () => "It does not exist. Run vitest -u to write it.";
  const write = failure && (update === "all" || (update === "new" && !exists));
  if (write) save(log, path);
  return {
    pass: write || !failure,
    message: () => paragraphs([`The golden log ${name} does not match.`], [failure!()]),
  };
}

function compare(log: AnyLog, path: string, equals: Equals): (() => string) | undefined {
  let golden: AnyLog;
  try {
    golden = within("It cannot be read", () => readLog(readFileSync(path)));
  } catch (error) {
    if (error instanceof InputError) return () => paragraphs([error.message], [REWRITE]);
    throw error;
  }
  const { cutOff } = golden;
  if (cutOff) return () => paragraphs([`It is cut off at line ${cutOff.line}, so it proves nothing.`], [REWRITE]);
  const header = differenceIn(heeded(golden.header), heeded(log.header), ["header"]);
  const wanted = golden.events.map((event) => ofFields(event, equals));
  const events = firstDifference(subjectOf(log), wanted);
  // Events that hold all that is expected may still hold more, such as a force.
  const rest = header ?? (events ? undefined : differenceIn(golden.events, log.events, ["events"]));
  if (!rest && !events) return undefined;
  return () => paragraphs(rest ? [rest] : [], events ? [events()] : [], [UPDATE]);
}

/** A new release, another moment to open at, and a game's new wording or cues are no change. */
function heeded(header: AnyHeader): object {
  return { ...header, engine: "", at: 0, manifest: header.manifest && substanceOf(header.manifest) };
}

/** The first field in which two JSON values differ. */
function differenceIn(expected: unknown, received: unknown, path: FieldPath): string | undefined {
  if (typeof expected !== "object" || typeof received !== "object" || !expected || !received) {
    if (expected === received) return undefined;
    return `${formatPath(path)}: expected ${inline(expected)}, received ${inline(received)}`;
  }
  const [a, b] = [new Map(Object.entries(expected)), new Map(Object.entries(received))];
  for (const key of new Set([...a.keys(), ...b.keys()])) {
    const found = differenceIn(a.get(key), b.get(key), [...path, Array.isArray(expected) ? Number(key) : key]);
    if (found) return found;
  }
  return undefined;
}

function save(log: AnyLog, path: string): void {
  const text = writeLog(log);
  // Windows refuses to make a drive's root, even where it is there.
  if (!existsSync(dirname(path))) mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, path.endsWith(".gz") ? gzipSync(strToU8(text), { mtime: 0 }) : text);
}
