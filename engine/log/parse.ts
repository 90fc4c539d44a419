import { parseConfig } from "../config/parse.ts";
import { configSchema, type Config } from "../config/schema.ts";
import { NO_WAND } from "../config/vocabulary.ts";
import { eventSchema } from "../events/schema.ts";
import type { ArcanaEvent } from "../events/types.ts";
import { FieldError, type FieldPath } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import type { Start } from "../state/state.ts";
import { checkHeld } from "../wand/start.ts";
import { headerSchema, type LogHeader } from "./header.ts";
import { FORMAT, VERSION } from "./log.ts";

type Json = Readonly<Record<string, unknown>>;

/** A log's first line, checked, with its keys in their order. Throws a FieldError. */
export function parseHeader(value: unknown): LogHeader {
  const json = (value ?? {}) as Json;
  if (json.format !== FORMAT) throw new FieldError([], notALog(json));
  if (typeof json.version === "number" && json.version > VERSION) {
    const reason = `this log has version ${json.version}, newer than the ${VERSION} that this Arcana reads.`;
    throw new FieldError(["version"], `${reason} Update Arcana to open it.`);
  }
  const header = validate(headerSchema, value);
  const config = under(["config"], () => parseConfig(header.config));
  under(["start", "wand"], () => checkWand(config, header.start));
  return { ...header, config };
}

/** Which of the files that get mistaken for a log this is meant to be, whether or not it is a valid one. */
export function kindOfJson(value: unknown): "config" | "cue sheet" | "journal" | undefined {
  const json = (value ?? {}) as Json;
  if (Array.isArray(json.discoveries) && json.format !== undefined) return "journal";
  if (Array.isArray(json.cues)) return "cue sheet";
  // Any JSON may have a name, and a force has a list of tarots.
  const isTelling = (key: string): boolean => key !== "name" && !(key === "tarots" && Array.isArray(json.tarots));
  return Object.keys(configSchema.shape).some((key) => json[key] !== undefined && isTelling(key))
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
export function parseEvent(value: unknown): ArcanaEvent {
  // Without the wording of faults, the schema is twice as fast.
  const parsed = eventSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  if ((value as Json | null)?.format !== FORMAT) return validate(eventSchema, value);
  throw new FieldError([], "a second log starts here. Keep each log in a file of its own.");
}

export function checkWand(config: Config, { wand }: Start): void {
  if (!wand) return;
  if (!config.wand) throw new FieldError([], NO_WAND);
  checkHeld(config.wand, wand);
}

function under<T>(path: FieldPath, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof FieldError ? new FieldError([...path, ...error.path], error.reason) : error;
  }
}
