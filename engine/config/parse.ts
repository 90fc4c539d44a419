import { freeze } from "immer";
import type { AnyConfig } from "../declare/config.ts";
import { locate, readWith, type JsonDocument } from "../input/document.ts";
import { FieldError, InputError, under, within } from "../input/errors.ts";
import type { Sheet } from "../input/sheet.ts";
import { validate } from "../input/validate.ts";
import { wandRulesSchema } from "../wand/schema.ts";
import { blame, finish, lay, layParts, open } from "./layers.ts";
import { checkConfig, type ConfigShape, type Json } from "./shape.ts";
import { notesOnSheets, partOfSheet, withoutReplaced } from "./sheets/index.ts";

/** A whole config, checked and frozen. Throws a FieldError for the first fault. */
export function parseConfig(shape: ConfigShape, value: unknown): AnyConfig {
  return freeze(withCheckedWand(checkConfig(shape, value)), true);
}

export function withCheckedWand(config: AnyConfig): AnyConfig {
  if (config.wand === undefined) return config;
  return { ...config, wand: under(["wand"], () => validate(wandRulesSchema, config.wand)) };
}

/** A whole config, with parts laid over it in order. */
export function extendOver(shape: ConfigShape, base: AnyConfig, ...parts: readonly unknown[]): AnyConfig {
  return layParts(shape, base, parts, parseConfig);
}

/** A file of a config, or of a part of one. */
export type ConfigDocument = JsonDocument | Sheet;

/** The same for users' files: a fault names the file and line that brought it. `tell` hears what the user may not expect. */
export function layDocuments(
  shape: ConfigShape,
  base: AnyConfig,
  documents: readonly ConfigDocument[],
  tell?: (note: string) => void,
): AnyConfig {
  const sheets = documents.filter((document) => "rows" in document);
  const parts: unknown[] = [];
  const laid = documents.reduce(
    (below, document) => {
      const part = "rows" in document ? partOfSheet(shape, document, below, sheets) : document.value;
      parts.push(part);
      return "rows" in document
        ? within(document.name, () => lay(shape, below, part))
        : readWith(document, () => lay(shape, below, part));
    },
    open(shape, base),
  );
  const ofSheets = parts.filter((_, at) => "rows" in documents[at]!) as Json[];
  const draft = withoutReplaced(laid, ofSheets);
  try {
    const config = parseConfig(shape, finish(shape, draft));
    for (const note of notesOnSheets(laid, draft, ofSheets, parts as Json[])) tell?.(note);
    return config;
  } catch (error) {
    const culprit = error instanceof FieldError ? blame(error, draft, parts) : undefined;
    if (!culprit) throw error;
    const document = documents[culprit.at]!;
    if ("value" in document) throw locate(document, culprit.fault);
    throw new InputError(`${document.name}: ${culprit.fault.message}`, { cause: culprit.fault });
  }
}
