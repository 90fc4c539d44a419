// The two moments of a spin at which a grid is worth printing, told from declarations.
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";

/** Whether an event is a part of the reels' landing. Covers go on and come off with it. */
export function isLanding(event: AnyEvent, vocabulary: Vocabulary): boolean {
  const { lands, does } = vocabulary.kindOf(event);
  return lands || (does.length > 0 && does.every((one) => "of" in one && one.of.look === "cover"));
}

/** Whether an event finds the grid as it is paid. */
export function isPaying(event: AnyEvent, vocabulary: Vocabulary): boolean {
  if (event.type === "MultiplierApplied" || event.type === "SpinSettled") return true;
  return vocabulary.kindOf(event).does.some(({ op }) => op === "win");
}
