// The library's functions, typed for users. The tools behind them know no game, so each is one function for all.
// The last signature of each is the released one, which `ReturnType` and callbacks see.
import { freeze } from "immer";
import { extendOver } from "../config/parse.ts";
import type { AnyConfig, PartOf } from "../declare/config.ts";
import type { AnyGame, ConfigOf, EventsOf, OpenEvent, StateOf } from "../define/definition.ts";
import type { AnyEvent } from "../events/types.ts";
import { within } from "../input/errors.ts";
import { cutLog as cut } from "../log/cut.ts";
import { diffLogs as diff } from "../log/diff.ts";
import { gameOfConfig, usersGame } from "../log/games.ts";
import type { AnyLog } from "../log/log.ts";
import { readLog as read } from "../log/read.ts";
import { matchPatternIn } from "../log/search.ts";
import { generalStateAt, shownStateOf } from "../log/state-at.ts";
import { verifyLog as verify } from "../log/verify.ts";
import { writeLog as write } from "../log/write.ts";
import type { Start } from "../state/state.ts";
import type { DefaultGame, Log, LogDiff, ReelGame, Verdict } from "./types.ts";

type Input = string | Uint8Array | ArrayBuffer;
type DefaultEvent = EventsOf<DefaultGame>;
type ReelsConfig = ConfigOf<ReelGame>;
type DefaultConfig = ConfigOf<DefaultGame>;

/**
 * A whole log from its text or its bytes, plain or gzipped. `name` is what errors call the file. One that was cut off is
 * read up to its last whole round, and says so in `cutOff`. It reads a log of any game; `readLog<typeof game>` or
 * `readLog<AnyGame>` types it so.
 */
export function readLog<G extends AnyGame = DefaultGame>(input: Input, name?: string): Log<NoInfer<G>>;
export function readLog(input: Input, name?: string): Log;
export function readLog(input: Input, name?: string): object {
  return read(input, name);
}

/** A log as JSON Lines. The same log always gives the same text. */
export function writeLog(log: Log<AnyGame>): string;
export function writeLog(log: Log): string;
export function writeLog(log: object): string {
  return write(log as AnyLog);
}

/** The rounds from `first` to `last`, each named by the `seq` of its RoundStarted, as a log of their own. */
export function cutLog<G extends AnyGame = DefaultGame>(log: Log<G>, first: number, last?: number): Log<G>;
export function cutLog(log: Log, first: number, last?: number): Log;
export function cutLog(log: object, first: number, last?: number): object {
  return cut(log as AnyLog, first, last);
}

/** Compares two logs with their rounds and spins aligned, so that one extra event does not make all the rest differ. */
export function diffLogs(a: Log, b: Log): LogDiff;
export function diffLogs<G extends AnyGame>(a: Log<G>, b: Log<G>): LogDiff<G>;
export function diffLogs(a: Log, b: Log): LogDiff;
export function diffLogs(a: object, b: object): object {
  return diff(a as AnyLog, b as AnyLog);
}

/** Plays every command of a log again, and compares. A log of your own game needs that game. */
export function verifyLog<G extends AnyGame>(log: Log<AnyGame>, options: { readonly game: G }): Verdict<G>;
export function verifyLog(log: Log): Verdict;
export function verifyLog(log: object, options?: { readonly game?: unknown }): object {
  const game = options?.game === undefined ? undefined : within("game", () => usersGame(options.game));
  return verify(log as AnyLog, game);
}

interface History {
  readonly header: { readonly start: Start };
  readonly events: readonly DefaultEvent[];
}

/** The state after event `position`, or the log's start for 0. Without a position, the state at its end. */
export function stateAt(log: History, position?: number): StateOf<DefaultGame>;
export function stateAt<G extends AnyGame>(log: Log<G>, position?: number): StateOf<G>;
export function stateAt(log: History, position?: number): StateOf<DefaultGame>;
export function stateAt(log: object, position?: number): object {
  const state = generalStateAt(log as AnyLog, position);
  return freeze(shownStateOf((log as AnyLog).header, state), true);
}

interface Searchable<Event> {
  readonly header: { readonly config: Pick<AnyConfig, "symbols"> };
  readonly events: readonly Event[];
}

/** The events at which a pattern matches, in a log or in a list of events. A misspelt pattern throws. */
export function matchPattern(
  source: Searchable<DefaultEvent> | readonly DefaultEvent[],
  pattern: string,
): DefaultEvent[];
export function matchPattern<Event extends OpenEvent>(
  source: Searchable<Event> | readonly Event[],
  pattern: string,
): Event[];
export function matchPattern(
  source: Searchable<DefaultEvent> | readonly DefaultEvent[],
  pattern: string,
): DefaultEvent[];
export function matchPattern(source: object, pattern: string): object[] {
  return matchPatternIn(source as AnyLog | AnyEvent[], pattern);
}

/** A whole config, with parts laid over it in order. Given a game, they are laid over its default config. */
export function extendConfig<G extends AnyGame>(
  game: G,
  ...parts: readonly NoInfer<PartOf<ConfigOf<G>>>[]
): ConfigOf<G>;
export function extendConfig(base: ReelsConfig, ...parts: readonly PartOf<ReelsConfig>[]): ReelsConfig;
export function extendConfig(base: DefaultConfig, ...parts: readonly PartOf<DefaultConfig>[]): DefaultConfig;
export function extendConfig(base: object, ...parts: readonly unknown[]): AnyConfig {
  if (!("presets" in Object(base))) return extendOver(gameOfConfig(base).shape, base as AnyConfig, ...parts);
  const { shape, config } = usersGame(base);
  return extendOver(shape, config, ...parts);
}
