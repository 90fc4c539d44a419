import type { ConfigShape } from "../config/shape.ts";
import type { AnyConfig } from "../declare/config.ts";
import { declaredOf, type EventDeclaration } from "../declare/event.ts";
import type { Fields } from "../declare/field.ts";
import type { DeclaredSymbol, Manifest } from "../declare/manifest.ts";
import type { AnyForce } from "../events/force.ts";
import { Vocabulary } from "../events/vocabulary.ts";
import type { State } from "../state/state.ts";
import type { Case, Feature, Figure } from "./contract.ts";
import type { ForceControl } from "./force-controls.ts";
import type { Exact } from "./exact.ts";
import type { RawSpin } from "./spin.ts";

/** What a game's forces may hold beside grids and draws, and how people write that. */
export interface Forces {
  readonly fields: Fields;
  /** Those of the fields that a painting of the paid spin replaces. The rest may steer more than what lands. */
  readonly paintedOver?: readonly string[];
  /** For each feature that can trigger under a config, a force that triggers it. */
  ofFeatures(config: AnyConfig): readonly AnyForce[];
  /** What the studio offers to pick. The force is the parts that they give, together. */
  controls(config: AnyConfig): readonly ForceControl[];
  /** Turns another way of writing a force into ours. Undefined is no force. */
  adopt?(value: unknown): unknown;
  /** A force in a word, for `--force`. */
  readonly shorthand?: {
    /** As in "a tarot and its columns, as in T_CUPS:0,3". */
    readonly hint: string;
    read(text: string): object | undefined;
    /** Undefined where words cannot say all of it. */
    write(force: AnyForce): string[] | undefined;
  };
}

/** What an event meets. */
export interface Before {
  readonly heights: readonly number[];
  /** The columns that one tall symbol fills, as bits. */
  readonly tallColumns: number;
}

/** Throws a FieldError. */
export type CheckPossible = (event: object, before: Before, config: AnyConfig) => void;

/** A game as the tools see it. Users see the same value as a `GameDefinition`, which promises less. */
export interface Ruleset {
  readonly id: string;
  readonly version: string;
  readonly title: string;
  /** The built-in game that it adds to. */
  readonly madeFrom?: string;
  /** A throw in its rules is then a bug in Arcana. */
  readonly builtIn?: boolean;
  readonly config: AnyConfig;
  /** By name. The first is `config`. */
  readonly presets: Readonly<Record<string, AnyConfig>>;
  readonly shape: ConfigShape;
  /** With its features'. */
  readonly events: readonly EventDeclaration[];
  /** Where the order of its types and the kernel's, in its cue sheets, is released. */
  readonly eventOrder?: readonly string[];
  readonly features: readonly Feature[];
  /** With its features'. */
  readonly figures: readonly Figure[];
  /** Without its features'. */
  readonly cases?: readonly Case[] | undefined;
  readonly forces: Forces;
  /** The id of the feature that a bought round triggers. Only then may its config have a `buy`. */
  readonly buys?: string | undefined;
  /** Whether a config may give it a wand. */
  readonly wand?: boolean;
  /** Rounds that show each feature at its worst, under `config`. */
  readonly stressReel?: readonly AnyForce[];
  /** The rounds that the studio first shows, and the type of event that it opens on, with one that must come before. */
  readonly tour?: {
    readonly title: string;
    readonly seed: number;
    readonly forces: readonly (AnyForce | undefined)[];
    readonly opensOn: string;
    readonly after?: string;
  };
  readonly exact?: Exact;
  /** Types of event that no round has unless it triggers a feature, beside the kernel's own. A search is faster for them. */
  readonly afterTrigger?: readonly string[];
  /** The fields that stand for `figures` in a simulation's JSON, where a release has promised others. */
  shownFigures?(
    figures: Readonly<Record<string, { readonly cases: readonly { readonly case: string | number }[] }>>,
  ): object;
  /** For the reader, by type of event: refuses one that these rules could not have led to. */
  readonly possible?: ReadonlyMap<string, CheckPossible>;
  /** The state as the library gives it, where a release has promised another shape. */
  shownState?(state: State): object;
  /** What `show` says in the place of its meters and values, where a release has promised other words. */
  shownFacts?(state: State): string[];
  /** The types that a written test's outline leaves out, where a release has promised which. */
  readonly details?: readonly string[];
  symbolsOf(config: AnyConfig): readonly DeclaredSymbol[];
  /** The height of each column, as a round starts. */
  heightsOf(config: AnyConfig): readonly number[];
  /** What plays its rounds, under a config that has been checked. */
  spinFor(config: AnyConfig): RawSpin;
}

export function manifestOf(game: Ruleset, config: AnyConfig): Manifest {
  const { id, version, title, madeFrom, forces, wand } = game;
  return {
    ...{ id, version, title },
    ...(madeFrom !== undefined && { madeFrom }),
    grid: game.heightsOf(config),
    symbols: game.symbolsOf(config),
    features: game.features.map(({ id, title, colour, modes }) => ({ id, title, ...(colour && { colour }), modes })),
    ...(Object.keys(forces.fields).length > 0 && { forces: forces.fields }),
    ...(wand && { wand }),
    events: game.events.map(declaredOf),
  };
}

const vocabularies = new WeakMap<Ruleset, WeakMap<AnyConfig, Vocabulary>>();

/** The vocabulary of the logs that a game writes under a config, made once. */
export function vocabularyFor(game: Ruleset, config: AnyConfig = game.config): Vocabulary {
  if (!vocabularies.has(game)) vocabularies.set(game, new WeakMap());
  const byConfig = vocabularies.get(game)!;
  if (!byConfig.has(config)) {
    const code = { events: game.events, order: game.eventOrder };
    byConfig.set(config, new Vocabulary(manifestOf(game, config), config, code));
  }
  return byConfig.get(config)!;
}
