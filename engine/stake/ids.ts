import { InputError, quote } from "../input/errors.ts";

/** Some books' ids, as ranges that hold both their ends. */
export type Ids = readonly (readonly [first: number, last: number])[];

/** As in `3,10-20`. */
export function parseIds(text: string): Ids {
  return text.split(",").map((part) => {
    const [, first, last = first] = /^\s*(\d{1,15})\s*(?:[-–]\s*(\d{1,15})\s*)?$/.exec(part) ?? [];
    if (Number(first) <= Number(last)) return [Number(first), Number(last)];
    throw new InputError(`${quote(part)} is no id, nor a rising range of them. Write them as in 3,10-20.`);
  });
}

export function formatIds(ids: Ids): string {
  return ids.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
}

export function isIn([first, last]: Ids[number], id: number): boolean {
  return id >= first && id <= last;
}
