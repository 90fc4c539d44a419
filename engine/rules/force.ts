import { checkOf } from "../declare/check.ts";
import type { AnyConfig } from "../declare/config.ts";
import { forceFieldOf, type AnyForce } from "../events/force.ts";
import { vocabularyFor, type Ruleset } from "./ruleset.ts";

/** A user's force, in the right shape for this game. Throws a FieldError. */
export function parseForce(game: Ruleset, config: AnyConfig, value: unknown): AnyForce | undefined {
  const given = game.forces.adopt ? game.forces.adopt(value) : value;
  if (given === undefined) return undefined;
  const force = checkOf(forceFieldOf(game.forces.fields), vocabularyFor(game, config))(given);
  // A copy, as it goes into an event, which is frozen.
  return structuredClone(force) as AnyForce;
}
