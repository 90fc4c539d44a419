// What the built-in games may use beyond `index.ts`: the raw board, bulk draws, the recorder and the wand, for speed,
// and the parts that released bytes rest on. The package does not export it, so it may change.
export { lay, layParts, NO_CONFIG, open } from "../config/layers.ts";
export {
  buyField,
  maxWinField,
  nameField,
  wandField,
  type ConfigShape,
  type Draft,
  type FormHints,
} from "../config/shape.ts";
export { checkDistinct, checkOf } from "../declare/check.ts";
export { ROLES, type AnyConfig, type PartOf } from "../declare/config.ts";
export { flourish, sound, step } from "../declare/cue.ts";
export type { EventDeclaration } from "../declare/event.ts";
export type { Field, Flat, ValuesOf } from "../declare/field.ts";
export { LIMITS } from "../declare/limits.ts";
export { BASE_MODE, TIERS, type DeclaredSymbol, type Tier } from "../declare/manifest.ts";
export { land } from "../declare/operations.ts";
export { formatPosition, positionAt, samePosition } from "../declare/position.ts";
export type { AnyForce } from "../events/force.ts";
export { MaxWinReached } from "../events/cap.ts";
export { FeatureTriggered, ReelLanded } from "../events/kernel.ts";
export type { KernelEvent, LoggedWandEvent } from "../events/types.ts";
export { counted, formatNumber, formatSymbol, titleFrom } from "../events/wording.ts";
export { FieldError, InputError, quote, under, within, type FieldPath } from "../input/errors.ts";
export { unknown } from "../input/suggest.ts";
export { countBits, firstBits, hasBit, lowestBit, membersOf } from "../rules/bits.ts";
export { countWheel, wheelOf, type Odds, type Subject, type Wheel } from "../rules/chance.ts";
export { settingsKeyOf, type Case } from "../rules/contract.ts";
export type { ForceControl } from "../rules/force-controls.ts";
export type {
  Dealer,
  Exact,
  ExactPay,
  ExactPays,
  ExactReturn,
  NoExactReturn,
  Stratum,
  TopPay,
} from "../rules/exact.ts";
export { forceFault, Forcing, type ForcedGrid, type Trace } from "../rules/forcing.ts";
export { Grid, MOST_CELLS, NONE } from "../rules/grid.ts";
export type { Recorder } from "../rules/recorder.ts";
export type { Before, CheckPossible, Forces, Ruleset } from "../rules/ruleset.ts";
export { RawSpin } from "../rules/spin.ts";
export { Stream } from "../rules/stream.ts";
export { total } from "../rules/total.ts";
export type { Start } from "../state/state.ts";
export { BUILT_IN_JOKERS } from "../wand/built-in-jokers.ts";
export type { Caster } from "../wand/caster.ts";
export { DEFAULT_THRESHOLDS } from "../wand/deck.ts";
export { WAND_LIMITS } from "../wand/rules.ts";
export { checkedGame, checkPaylines, eachOnce } from "./check-game.ts";
export { DefinedSpin, featureForces } from "./defined-spin.ts";
export type {
  EventsOfFeatures,
  KernelEventsOf,
  Narrowed,
  OpenEvent,
  OpenState,
  SettingsOfFeatures,
} from "./definition.ts";
export { checkSettings, settingsFieldOf } from "./feature.ts";
