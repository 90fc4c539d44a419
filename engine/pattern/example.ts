import type { Vocabulary } from "../events/vocabulary.ts";

/** A pattern of the game's own events, to show how one is written: a long win if it has one, or else any with a number. */
export function examplePattern({ manifest: { events } }: Vocabulary): string {
  const wins = events.flatMap(({ type, does = [] }) =>
    does.flatMap((one) => (one.op === "win" && typeof one.count === "string" ? [`${type}(${one.count}>=4)`] : [])),
  );
  const others = events.flatMap(({ type, fields }) =>
    Object.entries(fields).flatMap(([key, { kind }]) => (kind === "whole" ? [`${type}(${key}>1)`] : [])),
  );
  return wins[0] ?? others[0] ?? "SpinSettled(win>0)";
}
