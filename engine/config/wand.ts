import type { AnyConfig } from "../declare/config.ts";
import { FieldError } from "../input/errors.ts";
import { startingWand } from "../wand/start.ts";
import type { WandState } from "../wand/state.ts";
import { NO_WAND } from "./shape.ts";

/** The starting state that a `{deck, jokers}` value, such as a `--wand` file's, stands for. Throws a FieldError. */
export function parseWandStart(config: AnyConfig, value: unknown): WandState {
  if (!config.wand) throw new FieldError([], NO_WAND);
  return startingWand(config.wand, value);
}
