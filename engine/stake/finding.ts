/** A bug in a book. */
export interface Finding {
  readonly book: number;
  /** Its event's place in the book, from 0, and its type. Absent where the fault is the whole book's. */
  readonly event?: { readonly index: number; readonly type: string } | undefined;
  /** Of that event in the log. */
  readonly seq: number;
  readonly text: string;
}

export function formatFinding({ book, event, text }: Finding): string {
  return `book ${book}${event ? `, event ${event.index} (${event.type})` : ""}: ${text}`;
}
