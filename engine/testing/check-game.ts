import { z } from "zod";
import { parseConfig } from "../config/parse.ts";
import { parseWandStart } from "../config/wand.ts";
import { LIMITS } from "../declare/limits.ts";
import type { AnyGame, ConfigOf, EventsOf, ForceOf } from "../define/definition.ts";
import { under, within } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { usersGame } from "../log/games.ts";
import type { PlayRound } from "../rules/commands.ts";
import { costOf } from "../rules/cost.ts";
import { parseForce } from "../rules/force.ts";
import { RNG } from "../rules/rng.ts";
import type { WandStart } from "../wand/start.ts";
import { Prover } from "./prover.ts";
import { withForcedDraw, withPaintedGrid } from "./random-forces.ts";
import { Trials } from "./trials.ts";

export interface CheckOptions<G extends AnyGame> {
  /** A whole config. By default, the game's own. */
  readonly config?: ConfigOf<G>;
  /** How many rounds to pick. Each is also played with a draw forced, and with a grid painted. By default, 50. */
  readonly rounds?: number;
  /** It picks the seeds, bets and forces, so the same one checks the same rounds. By default, 1. */
  readonly seed?: number;
  /** To be used beside those that trigger each feature, for what chance would seldom reach. */
  readonly forces?: readonly ForceOf<G>[];
  /** The deck and jokers, where the config has a wand. */
  readonly wand?: WandStart;
  /** How long a round may take before it is stopped as endless. By default, 5. */
  readonly seconds?: number;
}

export interface Checked<G extends AnyGame> {
  /** How many rounds were proved, the forced ones among them. */
  readonly rounds: number;
  /** The game's types of event that none of them had. Nothing is proved of the rules that emit these. */
  readonly unseen: readonly EventsOf<G>["type"][];
}

const optionsSchema = z.strictObject({
  config: z.unknown().optional(),
  rounds: z.int().min(1).default(50),
  seed: z.int().min(0).max(LIMITS.seed).default(1),
  forces: z.array(z.unknown()).default([]),
  wand: z.unknown().optional(),
  seconds: z.number().positive().max(3_600).default(5),
});

const HIGHEST_BET = 5;
const LAST_ROUND = 1_000_000;

/** One way of playing a round. Where it is a guess of ours, the rules may refuse it. */
interface Way extends Pick<PlayRound, "force" | "buy"> {
  readonly isGuess?: boolean;
}

/**
 * Plays a game on random seeds, bets and forces, and throws unless every round ends, gives the same events each time,
 * wins the same unrecorded, leaves the grid that its events give, and has a log that reads back and verifies.
 */
export function checkGame<G extends AnyGame>(game: G, options: NoInfer<CheckOptions<G>> = {}): Checked<G> {
  const given = validate(optionsSchema, options);
  const rules = usersGame(game);
  const config = within("config", () => parseConfig(rules.shape, given.config ?? rules.config));
  const wand = given.wand === undefined ? undefined : within("wand", () => parseWandStart(config, given.wand));
  const balance = Math.max(config.startBalance, costOf(config, HIGHEST_BET, Boolean(config.buy)));
  const prover = new Prover(rules, config, { balance, wand }, given.seconds);
  const trials = new Trials(rules, prover);
  const rng = new RNG(given.seed);
  // They take turns, so that each is sure to be played.
  const ways: Way[] = [
    {},
    ...given.forces.map((force, at) => ({ force: under(["forces", at], () => parseForce(rules, config, force)) })),
    ...rules.forces.ofFeatures(config).map((force) => ({ force, isGuess: true })),
    ...(config.buy ? [{ buy: true }] : []),
  ];

  for (let left = Math.max(given.rounds, ways.length); left > 0; left--) {
    const way = ways.shift()!;
    const [seed, round, betPerLine] = [rng.nextUint32(), rng.nextInt(1, LAST_ROUND), rng.nextInt(1, HIGHEST_BET)];
    const command: PlayRound = { type: "PlayRound", seed, round, betPerLine, buy: way.buy, force: way.force };
    const played = way.isGuess ? trials.guess(command) : trials.run(command);
    // A feature that this config never triggers is not sought again.
    if (!played) continue;
    ways.push(way);
    for (const force of [withForcedDraw(played, rng), withPaintedGrid(played, prover.vocabulary, rng)]) {
      if (force) trials.guess({ ...played.command, force: parseForce(rules, config, force) });
    }
  }
  trials.repeatAll();

  const seen = new Set<string>(trials.passed.flatMap(({ events }) => events.map(({ type }) => type)));
  return {
    rounds: trials.passed.length,
    unseen: rules.events.map(({ type }) => type).filter((type) => !seen.has(type)),
  };
}
