import { z } from "zod";
import { within } from "../input/errors.ts";
import { parseJson, tryParse } from "../input/json.ts";
import { untyped } from "../input/odd-forms/index.ts";
import { validate } from "../input/validate.ts";
import { hasDiscovered, mergeDiscoveries, type Discovery, type DiscoveryKind } from "./discoveries.ts";
import type { WandRules } from "./rules.ts";
import { discoveriesSchema } from "./schema.ts";
import { entryOf, summarize, type JournalEntry, type JournalSummary } from "./summary.ts";

export interface Journal {
  getSummary(): JournalSummary;
  /** The last `n` finds, newest first. */
  getRecent(n?: number): JournalEntry[];
  /** Without a threshold, any threshold of the tag will do. */
  hasDiscovered(kind: DiscoveryKind, id: string, threshold?: number): boolean;
  /** The journal as JSON text. */
  save(): string;
  /** Takes in a saved journal. Its finds count as older than those made here, and none of either is lost. */
  load(text: string): void;
}

const FORMAT = { format: "arcana-journal", version: 1 } as const;

const savedSchema = z.strictObject({
  format: z.literal(FORMAT.format),
  version: z.literal(FORMAT.version),
  discoveries: discoveriesSchema,
});

const kindSchema = z.enum(["tag_threshold", "spell_type", "tag_pattern"]);

/** A journal over a wand's state, so that a loaded find is not discovered again. */
export function journalOf(rules: WandRules<unknown>, state: { discoveries: Discovery[] }): Journal {
  return {
    getSummary: () => summarize(rules, state.discoveries),
    getRecent(n = 10) {
      within("n", () => validate(z.int().min(0), n));
      return state.discoveries.toReversed().slice(0, n).map(entryOf);
    },
    hasDiscovered(kind, id, threshold) {
      within("kind", () => validate(kindSchema, kind));
      return hasDiscovered(state.discoveries, kind, id, threshold);
    },
    save: () => writeJournal(state.discoveries),
    load(text) {
      const saved = within("journal", () => parseJournal(jsonOf(validate(z.string(), text))));
      state.discoveries = mergeDiscoveries(saved, state.discoveries);
    },
  };
}

function jsonOf(text: string): unknown {
  return parseJson(tryParse(text) === undefined ? untyped(text) : text);
}

export function writeJournal(discoveries: readonly Discovery[]): string {
  return JSON.stringify({ ...FORMAT, discoveries });
}

/** The finds of a saved journal, oldest first. Throws a FieldError. */
export function parseJournal(value: unknown): Discovery[] {
  return validate(savedSchema, value).discoveries;
}
