import assert from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";

/** Saves a file with one piece of it replaced, and gives that piece's line. */
export function edit(file: string, from: string, to: string): number {
  const source = readFileSync(file, "utf8");
  assert(source.includes(from), `${file} has no ${from}`);
  writeFileSync(
    file,
    source.replace(from, () => to),
  );
  return source.slice(0, source.indexOf(from)).split("\n").length;
}
