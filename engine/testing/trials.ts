import { FieldError, InputError } from "../input/errors.ts";
import { playCommandFor } from "../log/command-line.ts";
import type { PlayRound } from "../rules/commands.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { inline } from "./literal.ts";
import { OutsideCall } from "./outside.ts";
import type { Breach, Played, Prover } from "./prover.ts";
import { paragraphs, scene, withStackOf } from "./report.ts";
import { Endless } from "./time-limit.ts";

/** How many rounds a feature is sought in, and how many of those share one time limit. */
const SOUGHT = { rounds: 100_000, atOnce: 100 };

/** Runs rounds through a prover, and turns the first thing that goes wrong into the test's failure. */
export class Trials {
  readonly passed: Played[] = [];
  private readonly game: Ruleset;
  private readonly prover: Prover;

  constructor(game: Ruleset, prover: Prover) {
    this.game = game;
    this.prover = prover;
  }

  run(command: PlayRound): Played {
    const found = this.withFeature(command) ?? command;
    return this.keep(this.attempt(found, () => this.prover.play(found)));
  }

  /** The same, for a force that the rules may refuse. Nothing is played then. */
  guess(command: PlayRound): Played | undefined {
    const found = this.withFeature(command);
    if (!found) return undefined;
    try {
      return this.keep(this.prover.play(found));
    } catch (error) {
      if (error instanceof FieldError && error.path[0] === "force") return undefined;
      throw this.failureFrom(found, error);
    }
  }

  /** Whatever a later round has left behind now meets each earlier one. */
  repeatAll(): void {
    for (const played of this.passed) this.prove(played, () => this.prover.afterOthers(played));
  }

  /**
   * A `feature` force draws its round again until it triggers, each time that it is played, and that could pass for a
   * rule that never ends. So it is given to the next round that triggers at the first try, if there is one.
   */
  private withFeature(command: PlayRound): PlayRound | undefined {
    const { feature } = (command.force ?? {}) as { feature?: string };
    if (feature === undefined) return command;
    let { round } = command;
    try {
      for (let from = round; from < command.round + SOUGHT.rounds; from += SOUGHT.atOnce) {
        const found = this.prover.seek(feature, { ...command, round: from }, SOUGHT.atOnce, (at) => (round = at));
        if (found !== undefined) return { ...command, round: found };
      }
      return undefined;
    } catch (error) {
      throw this.failureFrom({ ...command, round, force: undefined }, error);
    }
  }

  private keep(played: Played): Played {
    this.prove(played, () => this.prover.breachOf(played));
    this.passed.push({ ...played, draws: [], boards: [] });
    return played;
  }

  private prove({ command, events }: Played, find: () => Breach | undefined): void {
    const breach = this.attempt(command, find);
    if (!breach) return;
    const replay = breach.at ? scene({ header: this.prover.header, events }, breach.at) : [];
    throw new Error(this.report(command, breach.lines, replay));
  }

  private attempt<Result>(command: PlayRound, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw this.failureFrom(command, error);
    }
  }

  /** With the stack of the throw or the call, so that the test runner shows the user's line. */
  private failureFrom(command: PlayRound, error: unknown): unknown {
    const lines = this.wordsFor(error);
    if (!lines) return error;
    const failure = new Error(this.report(command, lines, []));
    return error instanceof Endless ? failure : withStackOf(error as Error, failure);
  }

  private wordsFor(error: unknown): string[] | undefined {
    if (error instanceof OutsideCall) {
      return [`A rule calls ${error.message}, which no replay can bring back. Take all chance from spin.draws.`];
    }
    if (error instanceof Endless) {
      const place = error.message && ` in ${error.message}`;
      return [
        `It had not ended after ${this.prover.seconds} s, and was stopped${place}. Look for a loop that never ends.`,
      ];
    }
    return error instanceof InputError ? ["It cannot be played.", `  ${error.message}`] : undefined;
  }

  private report(command: PlayRound, lines: readonly string[], replay: readonly string[]): string {
    const { seed, round, betPerLine, buy, force } = command;
    const how = `${buy ? "bought " : ""}at ${betPerLine} a line, with ${force ? `the force ${inline(force)}` : "no force"}`;
    return paragraphs([`${this.game.id} fails in round ${round} of seed ${seed}, ${how}.`], lines, replay, [
      "Play the round again:",
      `  ${playCommandFor(this.game, this.prover.header, command)}`,
    ]);
  }
}
