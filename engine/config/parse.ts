import { freeze } from "immer";
import type { AnyConfig } from "../declare/config.ts";
import { locate, readWith, type JsonDocument } from "../input/document.ts";
import { FieldError, under } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { wandRulesSchema } from "../wand/schema.ts";
import { blame, finish, lay, layParts, open } from "./layers.ts";
import { checkConfig, type ConfigShape } from "./shape.ts";

/** A whole config, checked and frozen. Throws a FieldError for the first fault. */
export function parseConfig(shape: ConfigShape, value: unknown): AnyConfig {
  return freeze(withCheckedWand(checkConfig(shape, value)), true);
}

export function withCheckedWand(config: AnyConfig): AnyConfig {
  if (config.wand === undefined) return config;
  return { ...config, wand: under(["wand"], () => validate(wandRulesSchema, config.wand)) };
}

/** To lay files over where they are whole, and so may leave out a preset's symbols. */
export const NO_CONFIG = { symbols: [] } as unknown as AnyConfig;

/** A whole config, with parts laid over it in order. */
export function extendOver(shape: ConfigShape, base: AnyConfig, ...parts: readonly unknown[]): AnyConfig {
  return layParts(shape, base, parts, parseConfig);
}

/** The same for users' files: a fault names the file and line that brought it. */
export function layDocuments(shape: ConfigShape, base: AnyConfig, documents: readonly JsonDocument[]): AnyConfig {
  const draft = documents.reduce(
    (below, document) => readWith(document, (part) => lay(shape, below, part)),
    open(shape, base),
  );
  try {
    return parseConfig(shape, finish(shape, draft));
  } catch (error) {
    const parts = documents.map(({ value }) => value);
    const culprit = error instanceof FieldError ? blame(error, draft, parts) : undefined;
    throw culprit ? locate(documents[culprit.at]!, culprit.fault) : error;
  }
}
