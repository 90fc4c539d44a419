import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { CONFIG_FILES } from "../config/files.ts";
import { layDocuments, NO_CONFIG } from "../config/layers.ts";
import { presets, type PresetName } from "../config/presets.ts";
import type { Config } from "../config/schema.ts";
import type { JsonDocument } from "../input/document.ts";
import { InputError } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { NO_PRESET } from "../log/command-line.ts";
import type { ConfigFlags } from "./flags.ts";
import { isInlineJson, loadDocument } from "./input.ts";

/** The config in force: each `--config` in order, laid over `--preset`, or over `byDefault` without one. */
export async function loadConfig(flags: ConfigFlags, byDefault: Config = presets.lines): Promise<Config> {
  const documents: JsonDocument[] = [];
  for (const source of (flags.config ?? []).flatMap(filesOf)) documents.push(await loadDocument(source, "--config"));
  if (flags.preset === NO_PRESET) {
    if (documents.length === 0) throw new InputError(`--preset ${NO_PRESET} needs a whole config from --config.`);
    return layDocuments(NO_CONFIG, documents);
  }
  const base = flags.preset === undefined ? byDefault : presetNamed(flags.preset);
  return documents.length > 0 ? layDocuments(base, documents) : base;
}

function presetNamed(name: string): Config {
  if (Object.hasOwn(presets, name)) return presets[name as PresetName];
  throw new InputError(`--preset: ${unknown("preset", name, Object.keys(presets))}`);
}

function filesOf(source: string): string[] {
  if (isInlineJson(source) || !existsSync(source) || !statSync(source).isDirectory()) return [source];
  const files = CONFIG_FILES.map((name) => join(source, name)).filter((file) => existsSync(file));
  if (files.length > 0) return files;
  throw new InputError(`${source}: this folder holds none of ${CONFIG_FILES.join(", ")}.`);
}
