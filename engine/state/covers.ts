import type { Position } from "../declare/position.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import type { State } from "./state.ts";

/** The cells that lie under a mark which looks like a cover. */
export function coversOf({ marks }: State, { kept }: Vocabulary): Position[] {
  return Object.entries(marks).flatMap(([name, marked]) =>
    kept.get(name)?.look === "cover" ? marked.flatMap(({ cells }) => cells) : [],
  );
}
