import type { AnyGame } from "../define/definition.ts";
import type { KnownEvent } from "../events/types.ts";
import { counted, formatNumber } from "../events/wording.ts";
import type { DefaultGame } from "../game/types.ts";
import { quote } from "../input/errors.ts";
import { hunt } from "../regression/hunt.ts";
import type { HuntOptions, Invariant } from "../regression/library.ts";
import { indented, paragraphs, replayCommand, withStackOf } from "./report.ts";

/** Plays rounds, and throws at the first that fails the invariant, with the command that opens it, shrunk, in the studio. */
export function checkInvariant<G extends AnyGame = DefaultGame>(
  invariant: NoInfer<Invariant<G>>,
  options?: HuntOptions<G>,
): void {
  const { judged, found } = hunt(invariant, options);
  if (judged === 0) {
    throw new Error(
      `No round matched ${quote(options?.pattern)}, so nothing was checked. Raise \`rounds\`, or give a \`force\`.`,
    );
  }
  if (!found) return;
  const { log, breach, before } = found;
  const { seed, round } = log.events[0] as KnownEvent<"RoundStarted">;
  const { length } = log.events;
  const size = length < before ? `, shrunk from ${formatNumber(before)} to ${counted(length, "event")}` : "";
  const failure = new Error(
    paragraphs(
      [`The invariant fails in round ${round} of seed ${seed}${size}:`, ...indented(breach.reason.split("\n"))],
      replayCommand(log, 1),
    ),
  );
  throw breach.thrown instanceof Error ? withStackOf(breach.thrown, failure) : failure;
}
