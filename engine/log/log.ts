import type { Config } from "../config/schema.ts";
import { FEATURE_VERSIONS, FEATURES, type Feature } from "../config/vocabulary.ts";
import type { ArcanaEvent } from "../events/types.ts";
import type { Start } from "../state/state.ts";
import { EMPTY_WAND } from "../wand/state.ts";
import type { LogHeader } from "./header.ts";

export const FORMAT = "arcana-log";
/** The newest version that this engine reads. */
export const VERSION = versionFor(FEATURES);
/** The package's version. A test holds the two equal. */
export const ENGINE = "0.1.0";

export interface Log {
  readonly header: LogHeader;
  readonly events: readonly ArcanaEvent[];
  /** Only in a log that was read from a file or link that stopped short. */
  readonly cutOff?: CutOff;
}

export interface CutOff {
  /** Where the text breaks off. */
  readonly line: number;
  /** The first event that is lost. */
  readonly seq: number;
  /** What was lost and what was kept, in words. */
  readonly message: string;
}

/** The oldest version that has these features, so that a log opens in as many releases as it can. */
function versionFor(features: readonly Feature[]): number {
  return Math.max(1, ...features.map((feature) => FEATURE_VERSIONS[feature]));
}

/** Its `start` holds a wand exactly where the config has one. */
export function newHeader(config: Config, { balance, wand = EMPTY_WAND }: Start): LogHeader {
  const start = config.wand ? { balance, wand } : { balance };
  return { format: FORMAT, version: versionFor(config.tarots.priority), engine: ENGINE, config, start };
}

/** What a replay without a title is called, after its file. */
export function stemOf(fileName: string): string {
  return fileName.replace(/(\.(arcana|jsonl?|gz|zip|txt)){1,5}$/i, "") || fileName;
}
