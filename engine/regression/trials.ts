// The logs that a port is asked to write.
import type { AnyConfig } from "../declare/config.ts";
import { LIMITS } from "../declare/limits.ts";
import { ofType } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import { InputError } from "../input/errors.ts";
import { newHeader, type AnyLog } from "../log/log.ts";
import { headerLine } from "../log/write.ts";
import type { Command, PlayRound } from "../rules/commands.ts";
import { costOf } from "../rules/cost.ts";
import { RuleError } from "../rules/faults.ts";
import { parseForce } from "../rules/force.ts";
import { RNG } from "../rules/rng.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { Table } from "../rules/table.ts";
import type { Start } from "../state/state.ts";
import { explore } from "./explore.ts";
import type { Specimen } from "./survey.ts";

/** One run of the port. */
export interface Trial {
  /** What it proves: a feature's title, or a part of the game such as "plain rounds". */
  readonly part: string;
  /** The whole log that the port must write. */
  readonly log: AnyLog;
}

const PLAIN_EVENTS = 30_000;
/** Rounds are played unrecorded for so many spins, to find those in which chance alone triggers each feature. */
const SCOUTED_SPINS = 100_000;
const NATURAL_TRIGGERS = 20;
/** Under the last, a good win passes 2³². */
const BETS = [1, 3, 10_000_019];
const BASE = "base game";

/** The parts come in the order in which a port would be written. */
export function trialsOf(game: Ruleset, config: AnyConfig): Trial[] {
  const { specimens, fault } = explore(game, config);
  if (fault) throw fault.error;
  const parts = new Map<string, { start: Start; commands: Command[] }>();
  const add = (part: string, start: Start, commands: readonly Command[]): void => {
    if (!parts.has(part)) parts.set(part, { start, commands: [] });
    parts.get(part)!.commands.push(...commands);
  };
  const bare = { balance: config.startBalance };
  for (const part of [BASE, ...game.features.map(({ title }) => title)]) add(part, bare, []);
  for (const [feature, rounds] of naturalTriggers(game, config)) add(feature, bare, rounds);
  [...new Set(specimens.values())].forEach((specimen, at) => {
    const betPerLine = BETS[at % BETS.length]!;
    const commands = specimen.commands.map((one) => (one.type === "PlayRound" ? { ...one, betPerLine } : one));
    add(partOf(game, specimen), specimen.start, commands);
  });
  // A port need not draw a round again until a feature triggers.
  const forces = [...game.forces.ofFeatures(config), ...(game.stressReel ?? [])].filter(
    (force) => !("feature" in force),
  );
  add(
    "forces",
    bare,
    forces.map((force, at) => ({ ...roundOf(1, at + 1), force: parseForce(game, config, force) })),
  );
  return [
    { part: "plain rounds", log: logOf(game, config, bare, plainRounds(), PLAIN_EVENTS) },
    ...[...parts].map(([part, { start, commands }]) => ({ part, log: logOf(game, config, start, commands) })),
  ].filter(({ log }) => log.events.length > 0);
}

/** What a port reads: the header, and each command as the event that records it, without `seq`. */
export function inputOf({ header, events }: AnyLog): string {
  const commands = events.filter((event) => !("cause" in event));
  return headerLine(header) + commands.map((event) => `${JSON.stringify({ ...event, seq: undefined })}\n`).join("");
}

function roundOf(seed: number, round: number, betPerLine = 1): PlayRound {
  return { type: "PlayRound", seed, round, betPerLine };
}

/** Runs of rounds, with the ends of the ranges of seeds and numbers among them. */
function* plainRounds(): Generator<PlayRound> {
  const rng = new RNG(1);
  yield* [roundOf(0, 1), roundOf(LIMITS.seed, 2 ** 32), roundOf(LIMITS.seed, Number.MAX_SAFE_INTEGER)];
  for (;;) {
    const [seed, bet] = [rng.nextUint32(), rng.nextInt(1, 5)];
    for (let round = 1; round <= 500; round++) yield roundOf(seed, round, bet);
  }
}

/** A forced draw hides the port's own, so each feature is also played with none. */
function naturalTriggers(game: Ruleset, config: AnyConfig): Map<string, PlayRound[]> {
  const found = new Map(game.features.map(({ id }) => [id, [] as PlayRound[]]));
  const spin = game.spinFor(config);
  spin.seed = 2;
  spin.holdWand();
  for (let round = 1, spins = 0; spins < SCOUTED_SPINS; round++, spins += spin.number + 1) {
    try {
      spin.play(round);
    } catch (error) {
      throw spin.blame(error);
    }
    const rounds = found.get(spin.triggered[0] ?? "");
    if (rounds && rounds.length < NATURAL_TRIGGERS) rounds.push(roundOf(spin.seed, round));
  }
  return new Map(game.features.map(({ id, title }) => [title, found.get(id)!]));
}

function partOf(game: Ruleset, { config, start, commands }: Specimen): string {
  if (start.wand) return "wand";
  if (commands.some(({ type }) => type !== "PlayRound" && type !== "AddCredits")) return "wand's commands";
  const table = new Table(game, config, start);
  const [trigger] = ofType(
    commands.flatMap((command) => table.run(command)),
    "FeatureTriggered",
  );
  return game.features.find(({ id }) => id === trigger?.feature)?.title ?? BASE;
}

/** Credits are added where they run out. A command that the rules refuse under this config is left out. */
function logOf(game: Ruleset, config: AnyConfig, start: Start, commands: Iterable<Command>, most = Infinity): AnyLog {
  const header = newHeader(game, config, start);
  const table = new Table(game, config, header.start);
  const events: AnyEvent[] = [];
  const run = (command: Command): void => table.run(command).forEach((event) => events.push(event));
  for (const command of commands) {
    if (events.length >= most) break;
    try {
      const cost = command.type === "PlayRound" ? costOf(config, command.betPerLine, command.buy) : 0;
      if (cost > table.balance) run({ type: "AddCredits", amount: cost + config.startBalance });
      run(command);
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof RuleError) throw error;
    }
  }
  return { header, events };
}
