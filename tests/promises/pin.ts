// A pin is a list of [place, text] entries, frozen in fixtures/v1/pins.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { expect } from "vitest";

export function expectPinned(name, entries) {
  const pinned = JSON.parse(brotliDecompressSync(readFileSync(`fixtures/v1/pins/${name}.json.br`)).toString());
  const given = [...entries];
  const moved = pinned.flatMap(([place, text], at) => (given[at]?.[0] === place && given[at][1] === text ? [] : [at]));
  if (moved.length > 0) {
    const [first] = moved;
    const places = moved.slice(0, 10).map((at) => `\n  ${pinned[at][0]}`);
    const message = `${moved.length} of the ${pinned.length} entries of "${name}" differ, starting with:${places.join("")}\n`;
    expect(given[first]?.join("\n"), message).toBe(pinned[first].join("\n"));
  }
  expect(given.slice(pinned.length, pinned.length + 1), `"${name}" has more entries than its pin`).toEqual([]);
}

/** A value on one line, with its keys sorted and its numbers to three decimals. */
export function canonical(value) {
  if (typeof value === "number") return rounded(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join(" ")}]`;
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const fields = keys.sort().map((key) => `${key}:${canonical(value[key])}`);
  return `{${fields.join(" ")}}`;
}

/** Layouts often land on a half exactly. The nudge keeps a float's last bit from deciding which way those go. */
function rounded(number) {
  return String(Math.round(number * 1000 + 1e-5) / 1000);
}

export function digest(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}
