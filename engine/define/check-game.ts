import { checkDistinct } from "../declare/check.ts";
import { checkName } from "../declare/check-declared.ts";
import type { AnyConfig } from "../declare/config.ts";
import { checkGrid, checkManifest } from "../events/check-manifest.ts";
import { FieldError, InputError, quote, under, within } from "../input/errors.ts";
import { parsePattern } from "../pattern/parse.ts";
import { settingsKeyOf, type Case } from "../rules/contract.ts";
import { manifestOf, vocabularyFor, type Ruleset } from "../rules/ruleset.ts";

/** Refuses a game as it is defined, so that the fault shows at its own line and not at the first log. */
export function checkedGame(game: Ruleset): Ruleset {
  within(`the game ${game.id}`, () => {
    if (typeof game.version !== "string" || !/^.{1,50}$/.test(game.version)) {
      throw new FieldError(["version"], `must be a short text, such as "1.0.0", not ${quote(game.version)}.`);
    }
    checkManifest(manifestOf(game, game.config));
    checkDistinct(game.features.map(settingsKeyOf), () => ["features"]);
    game.figures.forEach(({ id }) => under(["figures"], () => checkName(id)));
    checkDistinct(
      game.figures.map(({ id }) => id),
      () => ["figures"],
    );
    for (const { cases = [] } of [game, ...game.features]) checkCases(cases, game);
    for (const { type, cues = [] } of game.events) {
      for (const { when } of cues) {
        if (when === undefined) continue;
        within(`a cue of ${type}`, () => parsePattern(`${type}(${when})`, vocabularyFor(game), { anySymbol: true }));
      }
    }
  });
  return Object.freeze(game);
}

function checkCases(cases: readonly Case[], game: Ruleset): void {
  checkDistinct(
    cases.map(({ name }) => name),
    () => ["cases"],
  );
  const stray = cases.find(({ on }) => !vocabularyFor(game).kinds.has(on.type));
  if (stray)
    throw new InputError(`the case ${quote(stray.name)} is on ${stray.on.type}, which the game does not list.`);
}

/** Each once, though several features may list the same. */
export function eachOnce<Entry>(entries: readonly Entry[]): Entry[] {
  return [...new Set(entries)];
}

/** Plain JavaScript can pass anything as a game, and a project can export anything. */
export function rulesetOf(value: unknown): Ruleset {
  const { spinFor, play } = Object(value) as { spinFor?: unknown; play?: unknown };
  if (typeof spinFor === "function") return value as Ruleset;
  const found = typeof play === "function" ? "a feature. Add it to a game, as in tarot.with(feature)" : quote(value);
  throw new InputError(`expected a game, as defineGame and tarot.with give, not ${found}.`);
}

/** The viewport draws a config's `paylines`, so they mean the same in every game. */
export function checkPaylines({ paylines = [] }: AnyConfig, heights: readonly number[]): void {
  checkGrid(heights);
  if (!Array.isArray(paylines)) throw new FieldError(["paylines"], "must be a list of lines.");
  paylines.forEach((rows: unknown, line) => {
    const fits = (row: unknown, col: number): boolean =>
      Number.isInteger(row) && Number(row) >= 0 && Number(row) < heights[col]!;
    if (Array.isArray(rows) && rows.length === heights.length && rows.every(fits)) return;
    throw new FieldError(["paylines", line], `must name a row of the grid in each of its ${heights.length} columns.`);
  });
}
