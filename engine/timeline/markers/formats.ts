import { writeAfterEffects } from "./after-effects.ts";
import { writeCuesCsv } from "./csv.ts";
import { writeCuesJson } from "./json.ts";
import type { TimedTurn } from "./markers.ts";
import { writeSpine } from "./spine.ts";

export interface MarkerFormat {
  readonly label: string;
  readonly extension: string;
  /** The text, in pieces. */
  write(turns: Iterable<TimedTurn>, fps: number): Iterable<string>;
}

export const MARKER_FORMATS = {
  "cues-json": { label: "JSON", extension: "cues.json", write: writeCuesJson },
  "cues-csv": { label: "CSV", extension: "cues.csv", write: writeCuesCsv },
  spine: { label: "Spine events", extension: "spine.json", write: writeSpine },
  "after-effects": { label: "After Effects markers", extension: "jsx", write: writeAfterEffects },
} as const satisfies Record<string, MarkerFormat>;
