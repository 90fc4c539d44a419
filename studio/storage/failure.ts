export const OUTDATED = "A newer Arcana has upgraded the library, so this page saves nothing to it.";

/** Why the browser refused, in words. Dexie wraps the browser's error in `inner`. */
export function describeFailure(error: unknown): string {
  const names: string[] = [];
  for (let at = error; at instanceof Error && names.length < 5; at = (at as { inner?: unknown }).inner) {
    names.push(at.name, at.message);
  }
  if (names.includes(OUTDATED)) return OUTDATED;
  return names.some((name) => name.includes("Quota"))
    ? "The browser's storage is full."
    : "The browser's storage is blocked or failing.";
}
