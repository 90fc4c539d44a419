import type { AnyEvent } from "../../events/types.ts";
import type { Vocabulary } from "../../events/vocabulary.ts";
import type { Facts } from "../view.ts";

/** The facts, as Arcana's own explanations have them. */
export interface AllFacts extends Facts<AnyEvent> {
  readonly vocabulary: Vocabulary;
}
