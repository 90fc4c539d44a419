import type { AnyConfig } from "../declare/config.ts";
import type { AnyEvent } from "../events/types.ts";
import { DEFAULT_GAME } from "../games/built-in.ts";
import { sameJson } from "../input/same-json.ts";
import { vocabularyFor, type Ruleset } from "../rules/ruleset.ts";
import type { Start } from "../state/state.ts";
import { EMPTY_WAND } from "../wand/state.ts";
import { ENGINE, FORMAT } from "./format.ts";
import type { AnyHeader } from "./header.ts";

export interface AnyLog {
  readonly header: AnyHeader;
  readonly events: readonly AnyEvent[];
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

/**
 * Its `start` holds a wand exactly where the config has one. The default game needs no manifest, so its logs stay
 * version 1 and open in every release.
 */
export function newHeader(game: Ruleset, config: AnyConfig, { balance, wand = EMPTY_WAND }: Start): AnyHeader {
  const start = config.wand ? { balance, wand } : { balance };
  if (game === DEFAULT_GAME) return { format: FORMAT, version: 1, engine: ENGINE, config, start };
  return { format: FORMAT, version: 2, engine: ENGINE, manifest: vocabularyFor(game, config).manifest, config, start };
}

/** Whether the same events can follow both. Titles, notes and timings don't count. */
export function isSameStart(a: AnyHeader, b: AnyHeader): boolean {
  return sameJson([a.manifest, a.config, a.start], [b.manifest, b.config, b.start]);
}

/** What a replay without a title is called, after its file. */
export function stemOf(fileName: string): string {
  return fileName.replace(/(\.(arcana|jsonl?|gz|zip|zst|txt)){1,5}$/i, "") || fileName;
}
