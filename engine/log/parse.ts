import { z } from "zod";
import { parseConfig, withCheckedWand } from "../config/parse.ts";
import { NO_WAND, shapedConfig } from "../config/shape.ts";
import type { AnyConfig } from "../declare/config.ts";
import { LIMITS } from "../declare/limits.ts";
import { checkManifest } from "../events/check-manifest.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { BUILT_IN_GAMES, DEFAULT_GAME } from "../games/built-in.ts";
import { FieldError, under } from "../input/errors.ts";
import { MISSING } from "../input/faults.ts";
import { validate } from "../input/validate.ts";
import type { Start } from "../state/state.ts";
import { checkSheetFits } from "../timeline/cue-sheet.ts";
import { checkHeld } from "../wand/start.ts";
import { FORMAT, VERSION } from "./format.ts";
import { vocabularyOf, type OfGame } from "./games.ts";
import { headerSchema, type AnyHeader } from "./header.ts";
import { manifestSchema } from "./manifest-schema.ts";

type Json = Readonly<Record<string, unknown>>;

/** The manifests and configs that have been checked, by their text. Logs that share one then share all that is made from it. */
export type KnownGames = Map<string, OfGame>;

/** A log's first line, checked, with its keys in their order. Throws a FieldError. */
export function parseHeader(value: unknown, known?: KnownGames): AnyHeader {
  const json = (value ?? {}) as Json;
  if (json.format !== FORMAT) throw new FieldError([], notALog(json));
  if (typeof json.version === "number" && json.version > VERSION) {
    const reason = `this log has version ${json.version}, newer than the ${VERSION} that this Arcana reads.`;
    throw new FieldError(["version"], `${reason} Update Arcana to open it.`);
  }
  const key = known ? JSON.stringify([json.version, json.manifest, json.config]) : "";
  const same = known?.get(key);
  const header = same ? { ...validate(headerSchema, value), ...same } : withCheckedConfig(shapedHeader(value));
  const { manifest, config } = header;
  known?.set(key, manifest ? { manifest, config } : { config });
  under(["start", "wand"], () => checkWand(config, header.start));
  // A game of the user's own changes, and its sheets must open all the same.
  if (header.cues && !header.manifest) {
    under(["cues"], () => checkSheetFits(header.cues!, vocabularyOf(header), { anySymbol: true }));
  }
  return header;
}

function withCheckedConfig(header: AnyHeader): AnyHeader {
  if (header.manifest) return header;
  return { ...header, config: under(["config"], () => parseConfig(DEFAULT_GAME.shape, header.config)) };
}

/** What the tools read of any game's config. Its rules check the rest, when they are asked to play it. */
export const anyConfigSchema = z.looseObject({
  name: z.string().min(1).max(LIMITS.nameLength),
  lineBets: z.int().min(1),
  startBalance: z.int().min(0),
  symbols: z.array(z.looseObject({ id: z.string() })).max(LIMITS.symbols),
  paylines: z
    .array(
      z
        .array(
          z
            .int()
            .min(0)
            .max(LIMITS.side - 1),
        )
        .max(LIMITS.side),
    )
    .optional(),
  maxWin: z.int().min(1).optional(),
  buy: z.looseObject({ cost: z.int().min(1) }).optional(),
  features: z.looseObject({}).optional(),
});

/** A header in the right shape, with its keys in their order, however it was put together. Throws a FieldError. */
export function shapedHeader(value: unknown): AnyHeader {
  const header = validate(headerSchema, value);
  const { version, manifest } = header;
  if ((version === 1) !== (manifest === undefined)) {
    throw new FieldError(["manifest"], manifest === undefined ? MISSING : "a log with a manifest has version 2.");
  }
  if (manifest !== undefined) {
    under(["manifest"], () => {
      validate(manifestSchema, manifest);
      checkManifest(manifest);
    });
  }
  const config = under(["config"], () => {
    if (manifest) validate(anyConfigSchema, header.config);
    return withCheckedWand(manifest ? header.config : shapedConfig(DEFAULT_GAME.shape, header.config));
  });
  return { ...header, config };
}

/** Which of the files that get mistaken for a log this is meant to be, whether or not it is a valid one. */
export function kindOfJson(value: unknown): "config" | "cue sheet" | "journal" | undefined {
  const json = (value ?? {}) as Json;
  if (Array.isArray(json.discoveries) && json.format !== undefined) return "journal";
  if (Array.isArray(json.cues)) return "cue sheet";
  // Any JSON may have a name, a game or rows, and a force has a list of tarots.
  const isTelling = (key: string): boolean =>
    !["name", "game", "rows"].includes(key) && !(key === "tarots" && Array.isArray(json.tarots));
  return BUILT_IN_GAMES.flatMap(({ shape }) => Object.keys(shape.fields)).some(
    (key) => json[key] !== undefined && isTelling(key),
  )
    ? "config"
    : undefined;
}

function notALog(json: Json): string {
  if (json.seq !== undefined && json.type !== undefined) return "the log's header is missing: this line is an event.";
  const kind = kindOfJson(json);
  if (kind) return `this is a ${kind}, not an Arcana log.`;
  return `this is JSON, but not an Arcana log, which starts with {"format":"${FORMAT}".`;
}

/** One event in the right shape, with its keys in their order. Throws a FieldError. */
export function parseEvent(value: unknown, vocabulary: Vocabulary): AnyEvent {
  const { format, seq } = (value ?? {}) as Json;
  if (format !== FORMAT || seq !== undefined) return vocabulary.parse(value);
  throw new FieldError([], "a second log starts here. Keep each log in a file of its own.");
}

export function checkWand(config: AnyConfig, { wand }: Start): void {
  if (!wand) return;
  if (!config.wand) throw new FieldError([], NO_WAND);
  checkHeld(config.wand, wand);
}
