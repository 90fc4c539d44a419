// The library's types. Each takes a game, and without one is the tarot slot's.
import type { Flat } from "../declare/field.ts";
import type { AnyGame, ConfigOf, EventsOf } from "../define/definition.ts";
import type { DefaultGame, DefaultGamesOtherForce, ReelGame } from "../games/built-in.ts";
import type { LogDiff as DiffOf } from "../log/diff.ts";
import type { AnyHeader } from "../log/header.ts";
import type { CutOff } from "../log/log.ts";
import type { Verdict as VerdictOf } from "../log/verify.ts";

export type { DefaultGame, ReelGame };

/** Another way of writing a force, which `playRound` takes too. */
export type OtherForce<G extends AnyGame> =
  ConfigOf<G> extends { readonly tarots: unknown } ? DefaultGamesOtherForce : never;

export type LogHeader<G extends AnyGame = DefaultGame> = Flat<
  Omit<AnyHeader, "config"> & { readonly config: ConfigOf<G> }
>;

export interface Log<G extends AnyGame = DefaultGame> {
  readonly header: LogHeader<G>;
  readonly events: readonly EventsOf<G>[];
  /** Only in a log that was read from a file or link that stopped short. */
  readonly cutOff?: CutOff;
}

export type LogDiff<G extends AnyGame = DefaultGame> = DiffOf<EventsOf<G>>;

export type Verdict<G extends AnyGame = DefaultGame> = VerdictOf<EventsOf<G>>;
