import { eventAt } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import { InputError } from "../input/errors.ts";
import { requireLog } from "../input/require-log.ts";
import { startAfter } from "../state/seek.ts";
import type { Start } from "../state/state.ts";
import { vocabularyOf } from "./games.ts";
import type { AnyHeader } from "./header.ts";
import type { AnyLog } from "./log.ts";

/** The rounds from `first` to `last`, each named by the `seq` of its RoundStarted, as a log of their own. */
export function cutLog(log: AnyLog, first: number, last: number = first): AnyLog {
  requireLog(log);
  const { header, events } = log;
  for (const seq of [first, last]) {
    if (eventAt(events, seq)?.type !== "RoundStarted") throw new InputError(`no round starts at seq ${seq}.`);
  }
  if (last < first) throw new InputError(`the last round (seq ${last}) comes before the first (seq ${first}).`);
  const end = events.findIndex((event) => event.seq > last && event.type === "RoundEnded") + 1;
  return cutEvents(
    header,
    startAfter(header.start, events.slice(0, first - 1), vocabularyOf(header)),
    events.slice(first - 1, end),
  );
}

/** The same for whoever has the turns at hand, and `start`, the state before them, without the rest of the log. */
export function cutEvents(header: AnyHeader, start: Start, events: readonly AnyEvent[]): AnyLog {
  const shift = (events[0]?.seq ?? 1) - 1;
  const move = <Pin extends { readonly seq: number }>(pins: readonly Pin[] | undefined): Pin[] | undefined => {
    const moved = pins?.filter(({ seq }) => eventAt(events, seq)).map((pin) => ({ ...pin, seq: pin.seq - shift }));
    return moved?.length ? moved : undefined;
  };
  const at = header.at && eventAt(events, Math.ceil(header.at)) ? header.at - shift : undefined;
  return {
    header: { ...header, start, notes: move(header.notes), overrides: move(header.overrides), at },
    events: events.map((event) =>
      "cause" in event
        ? { ...event, seq: event.seq - shift, cause: event.cause - shift }
        : { ...event, seq: event.seq - shift },
    ),
  };
}
