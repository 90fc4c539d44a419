import { z } from "zod";
import { parseConfig } from "../config/parse.ts";
import { parseWandStart } from "../config/wand.ts";
import { LIMITS } from "../declare/limits.ts";
import type { AnyGame, ConfigOf, ForceOf } from "../define/definition.ts";
import type { AnyForce } from "../events/force.ts";
import { FieldError, InputError, under, within } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { playCommandFor } from "../log/command-line.ts";
import { usersGame } from "../log/games.ts";
import type { PlayRound } from "../rules/commands.ts";
import { parseForce } from "../rules/force.ts";
import { RNG } from "../rules/rng.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { WandStart } from "../wand/start.ts";
import { inline } from "./literal.ts";
import { OutsideCall } from "./outside.ts";
import { Prover, type Breach, type Played } from "./prover.ts";
import { withForcedDraw, withPaintedGrid } from "./random-forces.ts";
import { paragraphs, scene } from "./report.ts";

export interface CheckOptions<G extends AnyGame> {
  /** A whole config. By default, the game's own. */
  readonly config?: ConfigOf<G>;
  /** How many rounds to pick. Each is also played with a draw forced, and with a grid painted. By default, 100. */
  readonly rounds?: number;
  /** It picks the seeds, bets and forces, so the same one checks the same rounds. By default, 1. */
  readonly seed?: number;
  /** To be used beside those that trigger each feature, for what chance would seldom reach. */
  readonly forces?: readonly ForceOf<G>[];
  /** The deck and jokers, where the config has a wand. */
  readonly wand?: WandStart;
}

const optionsSchema = z.strictObject({
  config: z.unknown().optional(),
  rounds: z.int().min(1).default(100),
  seed: z.int().min(0).max(LIMITS.seed).default(1),
  forces: z.array(z.unknown()).default([]),
  wand: z.unknown().optional(),
});

const HIGHEST_BET = 5;
const LAST_ROUND = 1_000_000;

/**
 * Plays a game on random seeds, bets and forces, and throws unless every round gives the same events each time, wins
 * the same unrecorded, leaves the grid that its events give, and has a log that reads back and verifies.
 */
export function checkGame<G extends AnyGame>(game: G, options: NoInfer<CheckOptions<G>> = {}): void {
  const given = validate(optionsSchema, options);
  const rules = usersGame(game);
  const config = within("config", () => parseConfig(rules.shape, given.config ?? rules.config));
  const wand = given.wand === undefined ? undefined : within("wand", () => parseWandStart(config, given.wand));
  const own = given.forces.map((force, at) => under(["forces", at], () => parseForce(rules, config, force)));
  const balance = Math.max(config.startBalance, HIGHEST_BET * config.lineBets);
  const trials = new Trials(rules, new Prover(rules, config, { balance, wand }));
  const rng = new RNG(given.seed);
  const ofFeatures = rules.forces.ofFeatures(config);
  // They take turns, so that each is sure to be played.
  const forces = [...own, ...ofFeatures, undefined];

  for (let count = 0; count < Math.max(given.rounds, forces.length); count++) {
    const force = forces.shift();
    const [seed, round, betPerLine] = [rng.nextUint32(), rng.nextInt(1, LAST_ROUND), rng.nextInt(1, HIGHEST_BET)];
    const command: PlayRound = { type: "PlayRound", seed, round, betPerLine, force };
    const played = trials.run(command, force !== undefined && ofFeatures.includes(force));
    // A feature that this config never triggers is not sought again.
    if (!played) continue;
    forces.push(force);
    const changes = [withForcedDraw(played, rng), withPaintedGrid(played, trials.prover.vocabulary, rng)];
    for (const changed of changes) if (changed) trials.run({ ...command, force: parseForce(rules, config, changed) }, true);
  }
  trials.repeatAll();
}

/** Runs rounds through a prover, and turns the first thing that goes wrong into the test's failure. */
class Trials {
  readonly prover: Prover;
  private readonly game: Ruleset;
  private readonly passed: Played[] = [];

  constructor(game: Ruleset, prover: Prover) {
    this.game = game;
    this.prover = prover;
  }

  /** Where the force is a guess of ours, the rules may refuse it. Nothing is played then. */
  run(command: PlayRound, isGuess: boolean): Played | undefined {
    let played: Played;
    try {
      played = this.prover.play(command);
    } catch (error) {
      if (isGuess && error instanceof FieldError && error.path[0] === "force") return undefined;
      throw this.failureFrom(command, error);
    }
    this.prove(played, () => this.prover.breachOf(played));
    this.passed.push({ ...played, draws: [], boards: [] });
    return played;
  }

  /** Whatever a later round has left behind now meets each earlier one. */
  repeatAll(): void {
    for (const played of this.passed) this.prove(played, () => this.prover.afterOthers(played));
  }

  private prove({ command, events }: Played, find: () => Breach | undefined): void {
    let breach: Breach | undefined;
    try {
      breach = find();
    } catch (error) {
      throw this.failureFrom(command, error);
    }
    if (!breach) return;
    const replay = breach.at ? scene({ header: this.prover.header, events }, breach.at) : [];
    throw new Error(this.report(command, breach.lines, replay));
  }

  /** With the stack of the throw or the call, so that the test runner shows the user's line. */
  private failureFrom(command: PlayRound, error: unknown): unknown {
    if (!(error instanceof InputError || error instanceof OutsideCall)) return error;
    const lines =
      error instanceof OutsideCall
        ? [`A rule calls ${error.message}, which no replay can bring back. Take all chance from spin.draws.`]
        : ["It cannot be played.", `  ${error.message}`];
    const failure = new Error(this.report(command, lines, []));
    const frames = error.stack?.split("\n").filter((line) => /^\s+at /.test(line)) ?? [];
    return Object.assign(failure, { stack: [String(failure), ...frames].join("\n") });
  }

  private report(command: PlayRound, lines: readonly string[], replay: readonly string[]): string {
    const { seed, round, betPerLine, force } = command;
    const forced = (given: AnyForce | undefined): string => (given ? `the force ${inline(given)}` : "no force");
    return paragraphs(
      [`${this.game.id} fails in round ${round} of seed ${seed}, at ${betPerLine} a line, with ${forced(force)}.`],
      lines,
      replay,
      ["Play the round again:", `  ${playCommandFor(this.game, this.prover.header, command)}`],
    );
  }
}
