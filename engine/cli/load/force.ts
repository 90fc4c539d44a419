import { existsSync } from "node:fs";
import type { AnyForce } from "../../events/force.ts";
import { locate, readWith, type JsonDocument } from "../../input/document.ts";
import { FieldError, InputError, quote, within } from "../../input/errors.ts";
import { sameJson } from "../../input/same-json.ts";
import { nearest } from "../../input/suggest.ts";
import type { GameAndConfig } from "../../log/game-and-config.ts";
import { parseForce } from "../../rules/force.ts";
import { STANDARD } from "../io/disk.ts";
import { isInlineJson, loadDocument } from "./document.ts";

export interface LoadedForce {
  readonly force: AnyForce | undefined;
  /** Where the rules refused the force, the error with the flag or the file and line at fault. Otherwise as it is. */
  blame(error: unknown): unknown;
}

interface Part {
  /** Undefined where it is switched off. */
  readonly force: Readonly<Record<string, unknown>> | undefined;
  refuse(fault: FieldError): InputError;
}

/** Every `--force`, as one. Lists are joined, and any other key may have only one value. */
export async function loadForce(played: GameAndConfig, sources: readonly string[] = []): Promise<LoadedForce> {
  const parts: Part[] = [];
  for (const source of sources) {
    parts.push(
      isShorthand(source) ? fromShorthand(played, source) : fromDocument(played, await loadDocument(source, "--force")),
    );
  }
  return {
    force: parts.some(({ force }) => force) ? parseForce(played.game, played.config, joined(parts)) : undefined,
    blame: (error) => (error instanceof FieldError && error.path[0] === "force" ? blame(parts, error) : error),
  };
}

function joined(parts: readonly Part[]): object {
  const whole: Record<string, unknown> = {};
  for (const { force = {}, refuse } of parts) {
    for (const [key, value] of Object.entries(force)) {
      const earlier = whole[key];
      if (earlier !== undefined && !Array.isArray(earlier) && !sameJson(earlier, value)) {
        throw refuse(new FieldError([key], `a force has one ${key}, and an earlier --force gives ${quote(earlier)}.`));
      }
      whole[key] = Array.isArray(earlier) ? earlier.concat(value) : value;
    }
  }
  return whole;
}

function isShorthand(source: string): boolean {
  const looksLikeFile = /[/\\]|\.json\w?$/i.test(source) || source === STANDARD || existsSync(source);
  return !isInlineJson(source) && !looksLikeFile;
}

function fromShorthand({ game, config }: GameAndConfig, text: string): Part {
  const { shorthand } = game.forces;
  const value = shorthand?.read(text.trim());
  if (!value) {
    const near = nearest(
      text,
      game.features.map(({ id }) => id).filter((id) => shorthand?.read(id)),
    );
    const fault = `--force: ${quote(text)} is neither a file nor ${shorthand?.hint ?? "JSON"}.`;
    throw new InputError(near ? `${fault} Did you mean ${quote(near)}?` : fault);
  }
  return {
    force: within(`--force ${text}`, () => parseForce(game, config, value)),
    refuse: (fault) => new InputError(`--force ${text}: ${fault.reason}`, { cause: fault }),
  };
}

function fromDocument({ game, config }: GameAndConfig, document: JsonDocument): Part {
  return {
    force: readWith(document, (value) => parseForce(game, config, value)),
    refuse: (fault) => locate(document, fault),
  };
}

function blame(parts: readonly Part[], fault: FieldError): InputError {
  const [, key, ...path] = fault.path as [string, string, ...PropertyKey[]];
  let at = path[0];
  for (const part of parts) {
    const value = part.force?.[key];
    if (value === undefined) continue;
    if (!Array.isArray(value) || typeof at !== "number")
      return part.refuse(new FieldError([key, ...path], fault.reason));
    if (at < value.length) return part.refuse(new FieldError([key, at, ...path.slice(1)], fault.reason));
    at -= value.length;
  }
  return fault;
}
