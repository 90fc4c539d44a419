/** Small things that are nice to find again, and no loss if the browser blocks or drops them. */

export function recall(key: string): unknown {
  try {
    // The tab's own value comes first, so that two tabs each reload to where they were.
    return JSON.parse(sessionStorage.getItem(`arcana.${key}`) ?? localStorage.getItem(`arcana.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(`arcana.${key}`, JSON.stringify(value));
  } catch {
    // Blocked or full: the next visit starts from the defaults.
  }
}
