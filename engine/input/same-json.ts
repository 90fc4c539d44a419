type Json = Readonly<Record<string, unknown>>;

/** Whether two values would be the same JSON, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  for (const key in a) if (!sameJson((a as Json)[key], (b as Json)[key])) return false;
  for (const key in b) if ((a as Json)[key] === undefined && (b as Json)[key] !== undefined) return false;
  return true;
}
