import type { FieldPath } from "../input/errors.ts";
import type { Play } from "../simulation/play.ts";

/** A whole number that may move: a setting, or how many stops of a symbol a strip has. */
export interface Knob {
  /** Of the setting, or the strip. */
  readonly path: FieldPath;
  /** The path, with a symbol named by its id. */
  readonly name: string;
  /** The symbol whose stops it counts. */
  readonly stopsOf?: string;
  /** As the config has it. */
  readonly value: number;
  readonly min: number;
  readonly max: number;
}

/** A value for each knob, in their order. */
export type Point = readonly number[];

/** What is tuned. */
export type Subject = Pick<Play, "game" | "config">;

export function settingAt(config: object, path: FieldPath): unknown {
  return path.reduce<unknown>((parent, key) => (parent as Record<PropertyKey, unknown>)[key], config);
}
