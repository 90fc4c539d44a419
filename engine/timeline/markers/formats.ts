import { writeAfterEffects } from "./after-effects.ts";
import { writeCuesCsv } from "./csv.ts";
import { writeCuesJson } from "./json.ts";
import type { TimedTurn } from "./markers.ts";
import { DEFAULT_SPINE_VERSION, parseSpineVersion, writeSpine } from "./spine.ts";

export interface MarkerFormat {
  readonly label: string;
  readonly extension: string;
  /** The text, in pieces. */
  write(turns: Iterable<TimedTurn>, fps: number): Iterable<string>;
}

export function spineFormat(version: string): MarkerFormat {
  const written = parseSpineVersion(version);
  return { label: "Spine events", extension: "spine.json", write: (turns, fps) => writeSpine(turns, fps, written) };
}

export const MARKER_FORMATS = {
  "cues-json": { label: "JSON", extension: "cues.json", write: writeCuesJson },
  "cues-csv": { label: "CSV", extension: "cues.csv", write: writeCuesCsv },
  spine: spineFormat(DEFAULT_SPINE_VERSION),
  "after-effects": { label: "After Effects markers", extension: "jsx", write: writeAfterEffects },
} as const satisfies Record<string, MarkerFormat>;
