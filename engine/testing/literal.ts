const WIDTH = 120;

/** An object literal, as against a list or an instance such as `expect.any(Number)`. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  // Not `=== Object.prototype`: a test may run in a context of its own.
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A value as JavaScript source on one line. Text stays text, whatever it holds. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isRecord(value)) return typeof value === "string" ? JSON.stringify(value) : String(value);
  const entries = entriesOf(value).map(([key, entry]) => key + inline(entry));
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}

/** The same, broken over lines where it is too wide. `used` columns of its first line are taken. */
export function literal(value: unknown, indent = "", used = indent.length): string {
  const flat = inline(value);
  if (used + flat.length + 2 <= WIDTH || typeof value !== "object" || value === null) return flat;
  const inner = `${indent}  `;
  const entries = Array.isArray(value) ? value.map((entry): [string, unknown] => ["", entry]) : entriesOf(value);
  const lines = entries.map(([key, entry]) => `${inner}${key}${literal(entry, inner, inner.length + key.length)},\n`);
  return Array.isArray(value) ? `[\n${lines.join("")}${indent}]` : `{\n${lines.join("")}${indent}}`;
}

function entriesOf(record: object): [key: string, value: unknown][] {
  return Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [`${keyOf(key)}: `, value]);
}

function keyOf(key: string): string {
  // Bare or quoted, this key would set the prototype.
  if (key === "__proto__") return '["__proto__"]';
  return /^[A-Za-z_$][\w$]*$/.test(key) ? key : JSON.stringify(key);
}
