// What the studio uses of this folder.
export type { AnyForce } from "./force.ts";
export { causeOf, eventAt, ofType, turnsOf, type Turn } from "./turns.ts";
export { fieldsIn, type AnyEvent, type KnownEvent } from "./types.ts";
export { BUILT_IN_TYPES, type Vocabulary } from "./vocabulary.ts";
export { WAND_EVENTS } from "./wand.ts";
export { counted, formatEffect, formatNumber, shortened, titleOfRound } from "./wording.ts";
