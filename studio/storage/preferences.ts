/** Small things that are nice to find again, and no loss if the browser blocks or drops them. */

export function recall(key: string): unknown {
  try {
    // The tab's own value comes first, so that two tabs each reload to where they were.
    return JSON.parse(sessionStorage.getItem(`arcana.${key}`) ?? localStorage.getItem(`arcana.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Whether a value is for this tab alone, or for later visits too. */
export type Reach = "tab" | "browser";

export function remember(key: string, value: unknown, reach: Reach = "browser"): void {
  try {
    const json = JSON.stringify(value);
    sessionStorage.setItem(`arcana.${key}`, json);
    if (reach === "browser") localStorage.setItem(`arcana.${key}`, json);
  } catch {
    // Blocked or full: the next visit starts from the defaults.
  }
}
