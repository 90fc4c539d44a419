// Which game a log is of, and what of that game's code is at hand.
import type { AnyConfig } from "../declare/config.ts";
import type { Manifest } from "../declare/manifest.ts";
import { rulesetOf } from "../define/check-game.ts";
import { Vocabulary } from "../events/vocabulary.ts";
import { builtInGame, DEFAULT_GAME } from "../games/built-in.ts";
import { InputError, quote } from "../input/errors.ts";
import { vocabularyFor, type Ruleset } from "../rules/ruleset.ts";
import { BOOKS_GAME } from "./format.ts";

/** As much of a header as says what its game is. */
export interface OfGame {
  readonly manifest?: Manifest | undefined;
  readonly config: AnyConfig;
}

/** A log's rules are needed, and are not at hand. */
export class GameNeeded extends InputError {
  readonly gameId: string;

  constructor({ id, version }: Manifest, offered: Ruleset | undefined) {
    const other = offered && !offered.builtIn ? ` The game at hand is ${quote(offered.id)}.` : "";
    const books = id === BOOKS_GAME ? " It was imported from Stake Engine's books, which come with none." : "";
    super(`this needs the rules of the log's game, ${quote(id)} (version ${version}).${books || other}`);
    this.gameId = id;
  }
}

/** What a user has passed or exported as their game. */
export function usersGame(value: unknown): Ruleset {
  const game = rulesetOf(value);
  const own = builtInGame(game.id);
  if (own && !game.builtIn) throw new InputError(`the id ${quote(game.id)} is a built-in game's. Give yours another.`);
  // A bundle may hold its own copy of a built-in game.
  return own ?? game;
}

/** The built-in game that a config names, or else the default game. */
export function gameOfConfig(config: unknown): Ruleset {
  return builtInGame((config as { game?: string } | null | undefined)?.game) ?? DEFAULT_GAME;
}

export function gameIdOf({ manifest }: Pick<OfGame, "manifest">): string {
  return manifest?.id ?? DEFAULT_GAME.id;
}

/** A log's id picks its rules: those of `game`, or of a built-in one. It never gets another game's. */
export function findGame(header: Pick<OfGame, "manifest">, game?: Ruleset): Ruleset | undefined {
  const id = gameIdOf(header);
  return builtInGame(id) ?? (game?.id === id ? game : undefined);
}

/** The same, for what cannot do without the rules. */
export function needGame(header: Pick<OfGame, "manifest">, game?: Ruleset): Ruleset {
  const found = findGame(header, game);
  if (!found) throw new GameNeeded(header.manifest!, game);
  return found;
}

/** What to say before a log is played on another version of its game. */
export function versionWarning({ manifest }: Pick<OfGame, "manifest">, game: Ruleset): string | undefined {
  if (!manifest || manifest.version === game.version) return undefined;
  return `the log is of version ${manifest.version} of ${quote(game.id)}, and the rules at hand are version ${game.version}.`;
}

const made = new WeakMap<Manifest, { config: AnyConfig; coded: Ruleset | undefined; vocabulary: Vocabulary }[]>();

/** All that reading a log needs. `game` only adds its wording in code, and only if the log is of it. */
export function vocabularyOf({ manifest, config }: OfGame, game?: Ruleset): Vocabulary {
  if (!manifest) return vocabularyFor(DEFAULT_GAME, config);
  const coded = findGame({ manifest }, game) ?? builtInGame(manifest.madeFrom);
  const known = made.get(manifest) ?? [];
  const found = known.find((one) => one.config === config && one.coded === coded);
  if (found) return found.vocabulary;
  const vocabulary = new Vocabulary(manifest, config, { events: coded?.events });
  // The reader's, with no code, and that of the latest game. A studio loads a new one each time a rule is saved.
  made.set(manifest, [...known.slice(0, 1), { config, coded, vocabulary }]);
  return vocabulary;
}
