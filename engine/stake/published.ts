// A round of one of Arcana's games as a book, and back. Workers load this, so it imports no schema.
import { causeOf, type Turn } from "../events/turns.ts";
import { fieldsIn } from "../events/types.ts";
import { FieldError } from "../input/errors.ts";
import type { Book, BookEvent, Json } from "./book.ts";

/** Where a book keeps an event's own field named `index`. No declared field can have this name. */
const OWN_INDEX = "own index";

/** A book stands alone: each event has an `index` for its `seq`, a `cause` is an index, and there is no balance. */
export function bookEventsOf(round: Turn): BookEvent[] {
  const first = round[0]!.seq;
  return round.map((event, index) => {
    const fields: Record<string, unknown> = { index, type: event.type };
    for (const key in event) {
      if (key === "cause") fields.cause = causeOf(event)! - first;
      else if (key === "index") fields[OWN_INDEX] = fieldsIn(event).index;
      else if (key !== "seq" && (key !== "balance" || event.type !== "RoundEnded")) fields[key] = fieldsIn(event)[key];
    }
    return fields as BookEvent;
  });
}

/** The events again, to stand from `seq` on, after this balance. They are yet to be checked. */
export function loggedEventsOf({ events }: Book, seq: number, balance: number): Json[] {
  return events.map((event, at) => {
    // Key by key, so that they stay in their declared order, and the checks need not rebuild the event.
    const fields: Record<string, unknown> = { seq: seq + at };
    for (const key in event) {
      const value = event[key];
      if (key === "__proto__") throw new FieldError(["events", at, key], "no event has this key.");
      if (key === "cause" && typeof value === "number") fields.cause = seq + value;
      else if (key !== "index") fields[key === OWN_INDEX ? "index" : key] = value;
    }
    if (event.type === "RoundEnded") fields.balance = balance - Number(events[0]!.bet) + Number(event.win);
    return fields;
  });
}
