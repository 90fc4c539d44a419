import { parseConfig } from "../config/parse.ts";
import type { AnyConfig } from "../declare/config.ts";
import { within } from "../input/errors.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { Table } from "../rules/table.ts";
import type { Start } from "../state/state.ts";
import { needGame } from "./games.ts";
import type { AnyHeader } from "./header.ts";

const checked = new WeakMap<AnyConfig, { readonly game: Ruleset; readonly config: AnyConfig }>();

/** A log's config, for its game's rules. The reader knows no game's settings but those of version 1. */
export function playableConfig({ manifest, config }: AnyHeader, game: Ruleset): AnyConfig {
  if (!manifest) return config;
  if (checked.get(config)?.game !== game) {
    const place = `the log's config does not fit today's rules of ${game.id}`;
    checked.set(config, { game, config: within(place, () => parseConfig(game.shape, config)) });
  }
  return checked.get(config)!.config;
}

/** A table for a log's own rules and config, by default at the log's start. Throws a GameNeeded without them. */
export function tableFor(header: AnyHeader, game?: Ruleset, start: Start = header.start, position = 0): Table {
  const rules = needGame(header, game);
  return new Table(rules, playableConfig(header, rules), start, position);
}
