import { z } from "zod";
import { checkDistinct } from "../declare/check.ts";
import type { DeclaredEvent } from "../declare/manifest.ts";
import { locate, readWith, type JsonDocument } from "../input/document.ts";
import { FieldError, under } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { declaredEventSchema } from "../log/manifest-schema.ts";
import { typeFor } from "./naming.ts";

/** What a user says that one of their game's events does. Its fields are known from the books. */
export interface Effect extends Omit<DeclaredEvent, "fields"> {
  /** Runs `check`, and has a fault name its place in the user's file. */
  blame(check: () => void): void;
}

const effectsSchema = z.array(declaredEventSchema.partial({ fields: true }));

/** The `events` of a manifest, or that list alone. */
export function parseEffects(document: JsonDocument): Effect[] {
  const path = Array.isArray(document.value) ? [] : ["events"];
  const declared = readWith(document, (value) =>
    under(path, () => {
      const list = validate(effectsSchema, Array.isArray(value) ? value : (value as { events?: unknown })?.events);
      const types = list.map(({ type }) => type);
      checkDistinct(types, (at) => [at, "type"]);
      return list as Partial<DeclaredEvent>[];
    }),
  );
  return declared.map(({ type, cells, does, says, cues }, at) => ({
    ...{ type: typeFor(type!), cells, does, says, cues },
    blame(check) {
      try {
        under([...path, at], check);
      } catch (error) {
        throw error instanceof FieldError ? locate(document, error) : error;
      }
    },
  }));
}
