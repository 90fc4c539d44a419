// The types by which users know a game.
import type { AnyConfig } from "../declare/config.ts";
import type { Logged } from "../declare/event.ts";
import type { Flat } from "../declare/field.ts";
import type { Position } from "../declare/position.ts";
import type { KernelEvent } from "../events/types.ts";
import type { Feature } from "../rules/contract.ts";
import type { Start } from "../state/state.ts";

/** An event of a game that is not known. */
export interface OpenEvent {
  readonly seq: number;
  readonly type: string;
  readonly cause?: number;
  readonly [field: string]: unknown;
}

/** What the state of every game has. */
export interface OpenState extends Start {
  readonly mode: string;
  readonly grid: readonly (readonly ((Position & { readonly symbolId: string }) | null)[])[];
}

/** A game: its rules, events and config, as one value to pass to whatever plays it. */
export interface GameDefinition<Config extends AnyConfig, Event extends OpenEvent, State extends OpenState> {
  /** A log's id picks its rules. */
  readonly id: string;
  /** A log of another version plays, with a warning. */
  readonly version: string;
  /** The one that it plays unless it is given another. */
  readonly config: Config;
  /** What `--preset` takes, by name. */
  readonly presets: Readonly<Record<string, Config>>;
  /** Never there. It carries the types. */
  readonly "~types"?: { readonly event: Event; readonly state: State };
}

export type AnyGame = GameDefinition<AnyConfig, OpenEvent, OpenState>;

export type ConfigOf<Game extends AnyGame> = Game["config"];

/** Every event of a game, or with a second argument, those of one type. */
export type EventsOf<Game extends AnyGame, Type extends string = string> = string extends Type
  ? NonNullable<Game["~types"]>["event"]
  : Extract<NonNullable<Game["~types"]>["event"], { readonly type: Type }>;

export type StateOf<Game extends AnyGame> = NonNullable<Game["~types"]>["state"];

export type ForceOf<Game extends AnyGame> = [Extract<EventsOf<Game>, { readonly type: "RoundStarted" }>] extends [never]
  ? object
  : Extract<EventsOf<Game>, { readonly type: "RoundStarted" }> extends { readonly force?: infer Force }
    ? NonNullable<Force>
    : never;

export type EventsOfFeatures<F extends Feature> = Logged<F["events"][number]>;

/** As a config holds them, under `features`. */
export type SettingsOfFeatures<F extends Feature> = {
  readonly [One in F as Lowercase<One["id"]>]: Parameters<One["play"]>[2];
};

/** Events as one game has them: with its own features, modes and forces in place of any. */
export type Narrowed<Event, Id extends string, Mode extends string, Force> = Event extends unknown
  ? Flat<{
      [Key in keyof Event]: Key extends "feature" | "source"
        ? Id
        : Key extends "mode"
          ? Mode
          : Key extends "force"
            ? Force
            : Event[Key];
    }>
  : never;

export type KernelEventsOf<F extends Feature, Force> = Narrowed<KernelEvent, F["id"], string, Force>;
