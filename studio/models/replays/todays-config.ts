import { z } from "zod";
import type { AnyConfig } from "../../../engine/declare/index.ts";
import { sameJson } from "../../../engine/input/index.ts";
import { diffSettings } from "../../../engine/log/index.ts";
import type { Ruleset } from "../../../engine/rules/index.ts";
import { adaptConfig } from "../../debugger/adapt-config.ts";
import { recall, remember } from "../../storage/preferences.ts";
import type { ReplayFile } from "../../storage/replay-file.svelte.ts";

const MOST_REMEMBERED = 500;
const MOST_NAMED = 4;
/** By a replay's id, the preset that it was on when last seen. Its header holds only that preset's values. */
const presetsSchema = z.record(z.string(), z.string()).catch({});

/** Notes which of its game's presets a replay is on, if any, so that it can follow a change to that. */
export function notePreset({ id, replay }: ReplayFile, game: Ruleset | undefined): void {
  if (!game || game.builtIn) return;
  const name = Object.keys(game.presets).find((key) => sameJson(game.presets[key], replay.header.config));
  if (name === undefined) return;
  const others = Object.entries(presetsSchema.parse(recall("presets"))).filter(([other]) => other !== id);
  remember("presets", Object.fromEntries([...others.slice(-MOST_REMEMBERED), [id, name]]));
}

export interface TodaysConfig {
  readonly config: AnyConfig;
  /** How it differs from the recorded one, as a sentence, if it does. */
  readonly change: string | undefined;
}

/** The config under which a replay's commands are played on its game's rules as they are now. */
export function todaysConfig({ id, replay: { header } }: ReplayFile, game: Ruleset): TodaysConfig {
  if (!header.manifest) return { config: header.config, change: undefined };
  const preset = game.presets[presetsSchema.parse(recall("presets"))[id] ?? ""];
  const config = preset ?? adaptConfig(game, header.config);
  const paths = diffSettings(header, { ...header, config }).map(({ path }) => path.replace(/^config\./, ""));
  if (paths.length === 0) return { config, change: undefined };
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "";
  const how = preset ? `follows the game's “${preset.name}”` : "is adapted to the game's settings";
  return { config, change: `The config ${how}, which changed: ${paths.slice(0, MOST_NAMED).join(", ")}${more}.` };
}
