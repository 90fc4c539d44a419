// The library's functions for regression, typed for users.
import { z } from "zod";
import { extendOver, parseConfig } from "../config/parse.ts";
import type { AnyConfig, PartOf } from "../declare/config.ts";
import type { AnyGame, ConfigOf, EventsOf, ForceOf, StateOf } from "../define/definition.ts";
import { turnsOf } from "../events/turns.ts";
import type { DefaultGame, Log } from "../game/types.ts";
import { DEFAULT_GAME } from "../games/built-in.ts";
import { InputError, messageOf, quote, within } from "../input/errors.ts";
import { requireLog } from "../input/require-log.ts";
import { validate } from "../input/validate.ts";
import { needGame, usersGame, vocabularyOf } from "../log/games.ts";
import type { AnyHeader } from "../log/header.ts";
import { invariantOf } from "../log/invariant.ts";
import type { AnyLog } from "../log/log.ts";
import { readLog } from "../log/read.ts";
import { rerunLog as rerun } from "../log/rerun.ts";
import { playableConfig } from "../log/table.ts";
import { parsePattern } from "../pattern/parse.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { WandStart } from "../wand/start.ts";
import { Checker } from "./check.ts";
import { conform, presetsToPort, type ConformReport } from "./conform.ts";
import { Coverage, type CoverageReport } from "./coverage.ts";
import { hunt } from "./hunt.ts";
import { reportOf, resultOf, unreadable, type CheckReport } from "./report.ts";
import { shrinkLog as shrink } from "./shrink.ts";
import { finish } from "./work.ts";

/** A rule of your own. It gets one round, and the state after any `seq` of it, and returns false or throws where that is wrong. */
export type Invariant<G extends AnyGame = DefaultGame> = (
  events: readonly EventsOf<G>[],
  stateAt: (seq?: number) => StateOf<G>,
) => boolean | void;

interface OfGame<G extends AnyGame> {
  /** Your own game, where it is not a built-in one. */
  readonly game?: G;
}

interface RerunOptions<G extends AnyGame> extends OfGame<G> {
  /** Any part of a config, to lay over each log's own. */
  readonly config?: NoInfer<PartOf<ConfigOf<G>>>;
}

interface WithConfig<G extends AnyGame> extends OfGame<G> {
  /** A whole config. */
  readonly config?: NoInfer<ConfigOf<G>>;
}

export interface HuntOptions<G extends AnyGame> extends WithConfig<G> {
  /** By default, 1. */
  readonly seed?: number;
  /** How many rounds to play at most. By default, 10,000. */
  readonly rounds?: number;
  readonly betPerLine?: number;
  readonly buy?: boolean;
  /** On every round. */
  readonly force?: NoInfer<ForceOf<G>>;
  readonly wand?: WandStart;
  /** Only the rounds in which it matches are judged. */
  readonly pattern?: string;
  /** By default, true. */
  readonly shrink?: boolean;
}

type Source = Log<AnyGame> | string | Uint8Array | ArrayBuffer;

const optionsSchema = z.strictObject({ game: z.unknown().optional(), config: z.unknown().optional() });

/** It refuses other keys: a config given in place of the options would change nothing, and so every log would pass. */
function gameIn(options: OfGame<AnyGame>): Ruleset | undefined {
  const { game } = within("options", () => validate(optionsSchema, options));
  return game === undefined ? undefined : within("game", () => usersGame(game));
}

function logIn(source: unknown): AnyLog {
  const isRaw = typeof source === "string" || source instanceof Uint8Array || source instanceof ArrayBuffer;
  const log = isRaw ? readLog(source) : (source as AnyLog);
  requireLog(log);
  return log;
}

/** Each log with its name, which in a list is its index. */
function entriesIn(logs: unknown): [string, unknown][] {
  const isCollection = Array.isArray(logs) || Object.prototype.toString.call(logs) === "[object Object]";
  if (!isCollection) {
    const given = logs instanceof Object ? `this ${logs.constructor.name}` : quote(logs);
    throw new InputError(`expected a list of logs, or an object of them by name, not ${given}.`);
  }
  const { header, events } = logs as Partial<AnyLog>;
  if (header && Array.isArray(events)) throw new InputError("expected a list of logs, not one log. Write [log].");
  return Object.entries(logs as object);
}

function configOver(header: AnyHeader, game: Ruleset, part: unknown): AnyConfig {
  if (part === undefined) return playableConfig(header, game);
  return within("config", () => extendOver(game.shape, header.config, part));
}

/** A new log from the same commands, on today's rules. Notes and timings move with their events. */
export function rerunLog<G extends AnyGame = DefaultGame>(log: Log<G>, options: RerunOptions<G> = {}): Log<G> {
  const recorded = logIn(log);
  const game = needGame(recorded.header, gameIn(options));
  return rerun(recorded, configOver(recorded.header, game, options.config), game).log as unknown as Log<G>;
}

/** Reruns each log, given by name, as itself or as a file's contents, and groups those that change by their cause. */
export function checkLogs<G extends AnyGame = DefaultGame>(
  logs: Readonly<Record<string, Source>> | readonly Source[],
  options: RerunOptions<G> = {},
): CheckReport {
  const own = gameIn(options);
  const files = entriesIn(logs).map(([file, source]) => {
    try {
      const { header, events, cutOff } = logIn(source);
      if (cutOff) throw new InputError(cutOff.message);
      const game = needGame(header, own);
      const checker = new Checker(header, game, configOver(header, game, options.config));
      for (const turn of turnsOf(events)) checker.turn(turn);
      return resultOf(file, checker.change);
    } catch (error) {
      return unreadable(file, error);
    }
  });
  return reportOf(files);
}

/**
 * What some logs never show, of all that their configs can reach, or that `config` can. `fill` gives short logs that
 * show the rest.
 */
export function coverageOf<G extends AnyGame = DefaultGame>(
  logs: readonly Source[],
  options: WithConfig<G> = {},
): CoverageReport & { fill(): Log<G>[] } {
  const own = gameIn(options);
  const given = entriesIn(logs).map(([, source]) => logIn(source));
  const coverage = new Coverage();
  if (options.config !== undefined || given.length === 0) {
    const game = own ?? DEFAULT_GAME;
    coverage.settle(
      game,
      within("config", () => parseConfig(game.shape, options.config ?? game.config)),
    );
  }
  for (const { header, events } of given) {
    const reader = coverage.open(header, needGame(header, own));
    for (const turn of turnsOf(events)) reader.turn(turn);
    reader.end();
  }
  const report = coverage.report();
  const [fault] = [...coverage.games.values()].flatMap(({ faults }) => faults);
  if (fault) throw fault.error;
  return { ...report, fill: () => [...coverage.fill()] as unknown as Log<G>[] };
}

/** The first round that fails an invariant, shrunk, as a log of its own; and what the invariant said of it. */
export function findFailure<G extends AnyGame = DefaultGame>(
  invariant: NoInfer<Invariant<G>>,
  options?: HuntOptions<G>,
): { readonly log: Log<G>; readonly reason: string } | undefined {
  const { found } = hunt(invariant, options);
  return found && { log: found.log as unknown as Log<G>, reason: found.breach.reason };
}

/** A log of one round, made as plain as it can be while a pattern still matches, or an invariant still fails. */
export function shrinkLog<G extends AnyGame = DefaultGame>(
  log: Log<G>,
  around: string | NoInfer<Invariant<G>>,
  options: OfGame<G> = {},
): Log<G> {
  const round = logIn(log);
  const game = needGame(round.header, gameIn(options));
  const quarry =
    typeof around === "string"
      ? { pattern: parsePattern(around, vocabularyOf(round.header)) }
      : { invariant: invariantOf(around) };
  return finish(shrink(game, round, quarry)) as unknown as Log<G>;
}

/** Proves a port, which is given the text of a header and commands, and returns that of the whole log. */
export function conformPort<G extends AnyGame = DefaultGame>(
  port: (input: string) => string | Promise<string>,
  options: WithConfig<G> = {},
): Promise<ConformReport> {
  const game = gameIn(options) ?? DEFAULT_GAME;
  const { config } = options;
  const configs = config ? [within("config", () => parseConfig(game.shape, config))] : presetsToPort(game);
  return conform(game, configs, async (input) => {
    try {
      return { output: String((await port(input)) ?? "") };
    } catch (error) {
      return { output: "", fault: `it threw (${messageOf(error)})` };
    }
  });
}
