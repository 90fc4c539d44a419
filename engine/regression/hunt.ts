import { z } from "zod";
import { parseConfig } from "../config/parse.ts";
import { parseWandStart } from "../config/wand.ts";
import { LIMITS } from "../declare/limits.ts";
import { DEFAULT_GAME } from "../games/built-in.ts";
import { under, within } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { usersGame } from "../log/games.ts";
import { breachOf, invariantOf, type Breach } from "../log/invariant.ts";
import { newHeader, type AnyLog } from "../log/log.ts";
import { parsePattern } from "../pattern/parse.ts";
import { parseForce } from "../rules/force.ts";
import { vocabularyFor } from "../rules/ruleset.ts";
import { Table } from "../rules/table.ts";
import { startFor } from "../simulation/play.ts";
import { errorOf } from "../simulation/refusal.ts";
import { searchRounds } from "../simulation/search.ts";
import { shrinkRound } from "./shrink.ts";
import { finish } from "./work.ts";

const optionsSchema = z.strictObject({
  game: z.unknown().optional(),
  config: z.unknown().optional(),
  seed: z.int().min(0).max(LIMITS.seed).default(1),
  rounds: z.int().min(1).default(10_000),
  betPerLine: z.int().min(1).default(1),
  buy: z.boolean().optional(),
  force: z.unknown().optional(),
  wand: z.unknown().optional(),
  pattern: z.string().optional(),
  shrink: z.boolean().default(true),
});

interface Hunt {
  /** How many rounds the invariant was given. */
  readonly judged: number;
  readonly found?: {
    readonly log: AnyLog;
    readonly breach: Breach;
    /** How many events the round had, before any shrinking. */
    readonly before: number;
  };
}

/** Plays rounds on this thread until one fails an invariant. It takes both as a user gives them. */
export function hunt(given: unknown, options: unknown = {}): Hunt {
  const invariant = invariantOf(given);
  const { seed, betPerLine, buy, rounds, shrink, ...rest } = validate(optionsSchema, options);
  const game = rest.game === undefined ? DEFAULT_GAME : within("game", () => usersGame(rest.game));
  const config = within("config", () => parseConfig(game.shape, rest.config ?? game.config));
  const force = rest.force === undefined ? undefined : under(["force"], () => parseForce(game, config, rest.force));
  const wand = rest.wand === undefined ? undefined : within("wand", () => parseWandStart(config, rest.wand));
  const pattern = rest.pattern === undefined ? undefined : parsePattern(rest.pattern, vocabularyFor(game, config));
  const play = { game, config, seed, betPerLine, buy, force, wand };
  const header = newHeader(game, config, startFor(play, 1));

  let judged = 0;
  const search = searchRounds(play, { from: 1, count: rounds }, pattern, 1, (round) => {
    judged++;
    return breachOf(invariant, header, round) !== undefined;
  });
  const [round] = search.rounds;
  if (search.refusal) throw errorOf(search.refusal);
  if (round === undefined) return { judged };
  const command = { type: "PlayRound", seed, round, betPerLine, buy, force } as const;
  const original = new Table(game, config, header.start).run(command);
  const { events } = shrink ? finish(shrinkRound(game, header, command, { pattern, invariant })) : { events: original };
  return {
    judged,
    found: { log: { header, events }, breach: breachOf(invariant, header, events)!, before: original.length },
  };
}
