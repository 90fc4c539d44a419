import { NO_CONFIG } from "../config/layers.ts";
import { layDocuments, type ConfigDocument } from "../config/parse.ts";
import type { AnyConfig } from "../declare/config.ts";
import { BUILT_IN_GAMES, builtInGame, DEFAULT_GAME } from "../games/built-in.ts";
import { locate, type JsonDocument } from "../input/document.ts";
import { FieldError, InputError, quote } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import type { Ruleset } from "../rules/ruleset.ts";

/** The preset under which documents are laid over nothing, and so can leave a preset's symbols out. */
export const NO_PRESET = "none";

export interface GameAndConfig {
  readonly game: Ruleset;
  readonly config: AnyConfig;
}

interface ConfigChoice {
  /** Where it is settled, by a project or by a log. Otherwise the preset or the documents pick a built-in game. */
  readonly game?: Ruleset | undefined;
  readonly preset?: string | undefined;
  /** To be laid over the preset, in order. */
  readonly documents?: readonly ConfigDocument[];
  /** What they are laid over where no preset is named. By default, the game's own config. It is not checked. */
  readonly base?: GameAndConfig | undefined;
  /** Hears what the documents do that their author may not expect. */
  readonly tell?: (note: string) => void;
}

/** The game and the config that a preset and some config files come to. One with a `game` key needs no preset. */
export function gameAndConfigOf({ game: settled, preset, documents = [], base, tell }: ConfigChoice): GameAndConfig {
  const named = preset === undefined || preset === NO_PRESET ? undefined : presetNamed(preset, settled);
  const json = documents.filter((document) => "value" in document);
  const keyed = json.findIndex((document) => gameKeyOf(document, settled) !== undefined);
  const game =
    settled ?? named?.game ?? (keyed < 0 ? undefined : gameNamedIn(json[keyed]!)) ?? base?.game ?? DEFAULT_GAME;
  for (const document of json) checkIsFor(game, document);

  if (preset === NO_PRESET && documents.length === 0) {
    throw new InputError(`--preset ${NO_PRESET} needs a whole config from --config.`);
  }
  const whole = preset === NO_PRESET || (!named && keyed >= 0);
  const under = whole ? NO_CONFIG : (named?.config ?? (base?.game === game ? base.config : game.config));
  return { game, config: documents.length > 0 ? layDocuments(game.shape, under, documents, tell) : under };
}

/** Every preset on offer, by name: the game's, or where none is settled, those of all the built-in games. */
export function presetsOf(settled?: Ruleset): Map<string, GameAndConfig> {
  const games = settled ? [settled] : BUILT_IN_GAMES;
  return new Map(
    games.flatMap((game) => Object.entries(game.presets).map(([name, config]) => [name, { game, config }])),
  );
}

function presetNamed(name: string, settled: Ruleset | undefined): GameAndConfig {
  const presets = presetsOf(settled);
  if (presets.has(name)) return presets.get(name)!;
  const other = presetsOf().get(name)?.game;
  const fault = other
    ? `${quote(name)} is a preset of ${quote(other.id)}, and the game here is ${quote(settled!.id)}.`
    : unknown("preset", name, [...presets.keys()]);
  throw new InputError(`--preset: ${fault}`);
}

/** A user's game may have a setting of that name, which is then no more than a setting. */
function gameKeyOf({ value }: JsonDocument, game: Ruleset | undefined): unknown {
  return game && !game.builtIn && game.shape.fields.game ? undefined : (value as { game?: unknown } | null)?.game;
}

function gameNamedIn(document: JsonDocument): Ruleset {
  const id = String(gameKeyOf(document, undefined));
  const game = builtInGame(id);
  if (game) return game;
  const ids = BUILT_IN_GAMES.filter(({ shape }) => shape.fields.game).map((one) => one.id);
  throw locate(document, new FieldError(["game"], unknown("built-in game", id, ids)));
}

function checkIsFor(game: Ruleset, document: JsonDocument): void {
  const id = gameKeyOf(document, game);
  if (id === undefined || id === game.id) return;
  const reason = `this config is for ${quote(id)}, and the game here is ${quote(game.id)}.`;
  throw locate(document, new FieldError(["game"], reason));
}
