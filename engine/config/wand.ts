import { FieldError } from "../input/errors.ts";
import { startingWand } from "../wand/start.ts";
import type { WandState } from "../wand/state.ts";
import type { Config } from "./schema.ts";
import { NO_WAND } from "./vocabulary.ts";

/** The starting state that a `{deck, jokers}` value, such as a `--wand` file's, stands for. Throws a FieldError. */
export function parseWandStart(config: Config, value: unknown): WandState {
  if (!config.wand) throw new FieldError([], NO_WAND);
  return startingWand(config.wand, value);
}
