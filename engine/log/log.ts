import type { Config } from "../config/schema.ts";
import type { ArcanaEvent } from "../events/types.ts";
import type { Start } from "../state/state.ts";
import { EMPTY_WAND } from "../wand/state.ts";
import type { LogHeader } from "./header.ts";

export const FORMAT = "arcana-log";
export const VERSION = 1;
/** The package's version. A test holds the two equal. */
export const ENGINE = "0.1.0";

export interface Log {
  readonly header: LogHeader;
  readonly events: readonly ArcanaEvent[];
}

/** Its `start` holds a wand exactly where the config has one. */
export function newHeader(config: Config, { balance, wand = EMPTY_WAND }: Start): LogHeader {
  const start = config.wand ? { balance, wand } : { balance };
  return { format: FORMAT, version: VERSION, engine: ENGINE, config, start };
}
