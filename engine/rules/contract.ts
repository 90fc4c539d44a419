// What a game's rules are written against.
import type { AnyConfig } from "../declare/config.ts";
import type { EventDeclaration } from "../declare/event.ts";
import type { Fields } from "../declare/field.ts";
import type { DeclaredFeature } from "../declare/manifest.ts";
import type { Position } from "../declare/position.ts";
import type { State } from "../state/state.ts";
import type { Board } from "./board.ts";
import type { Draws } from "./draws.ts";
import type { Cause } from "./recorder.ts";

/**
 * The spin in play. One object serves every spin of every round, so keep nothing on it. A rule that reads settings of
 * its game names them: `Spin<{ prizes: number[] }>`.
 */
export interface Spin<Config = AnyConfig> {
  readonly config: Config;
  readonly board: Board;
  readonly draws: Draws;
  /** In its round: 0 for the paid spin. */
  readonly number: number;
  /** The paytable's unit, in credits. */
  readonly betPerLine: number;
  /** The round's whole bet, in credits. */
  readonly bet: number;
  /** Whether the round was bought. It then has no paid spin, and `bet` is still the ordinary bet. */
  readonly bought: boolean;
  /** What the round's earlier spins have won, in credits. */
  readonly won: number;
  /** How many spins the mode has still to play, after this one. `setSpinsLeft` changes it. */
  readonly spinsLeft: number;
  /** The id of the wild. Throws in a game that has none. */
  readonly wild: string;
  /**
   * Lands the reels: asks for a symbol for each cell that is not held, in position order, and records a ReelLanded for
   * each column. A forced or painted grid takes their place.
   */
  land(symbolFor: (cell: Position) => string): void;
  /** Applies an event's operations to the board, and records it if a log is kept. By default the spin is its cause. */
  emit<Values>(event: EventDeclaration<string, Values>, fields: NoInfer<Values>, cause?: Cause): Cause;
  /** Triggers one of the game's features, from these cells, and plays it. Its mode starts once this spin is settled. */
  trigger(feature: Feature, cells?: readonly Position[], cause?: Cause): void;
  /** Multiplies all that this spin wins, by a whole number. */
  multiply(factor: number, cause?: Cause): void;
  /** Counts this round under a case of a figure, if a simulation is watching. */
  tally(figure: Figure, of: string | number): void;
}

/** What set a feature off. */
export interface Trigger {
  /** In the tarot slot, of columns. Elsewhere, of cells: none, where the feature was bought. */
  readonly count: number;
  readonly columns: readonly number[];
  readonly cells: readonly Position[];
  /** Its FeatureTriggered. */
  readonly cause: Cause;
}

/** Free spins, respins: any run of spins after the paid one. Make a new one each time, with its own variables. */
export interface Mode {
  /** One of its feature's `modes`. By default, the first. */
  readonly id?: string;
  /** How many it starts with. */
  readonly spins: number;
  /** On each of its spins. */
  readonly multiplier?: number;
  /** Before its first spin, with its ModeEntered. The grid is still that of the spin before. */
  start?(entered: Cause): void;
  /** Plays one spin, on a grid that is empty but for its held cells. The spin is settled afterwards. */
  stepSpin(): void;
  /** Asked after each `stepSpin`. By default, once no spins are left. */
  isFinished?(): boolean;
  /** In its last spin, before that is settled: the place to pay what was collected. */
  finish?(): void;
}

export interface Outcome {
  /** On the spin that triggered the feature. */
  readonly multiplier?: number;
  /** It starts once that spin is settled, or after any mode that is in play or waiting. */
  readonly mode?: Mode;
}

/** A table of the game's own in a simulation's results: rounds, by the cases that its rules `tally`. */
export interface Figure {
  readonly id: string;
  readonly title: string;
  /** Over the column of cases. */
  readonly label?: string;
  /** The cases to list even where no round has them, in order. */
  cases?(config: AnyConfig): readonly (string | number)[];
}

/** The round in which a case is looked for. */
export interface Occasion<Config = AnyConfig> {
  readonly config: Config;
  /** The state just before the event. */
  readonly before: State;
  /** Another event of the round, such as the event's cause. */
  eventAt(seq: number): { readonly type: string } | undefined;
}

/** Something that a game's replays should show at least once, such as a tie. Only coverage reads it, and from events. */
export interface Case {
  readonly name: string;
  readonly on: EventDeclaration;
  when(event: { readonly type: string }, occasion: Occasion): boolean;
  readonly sketch?: readonly string[];
  readonly force?: object;
}

export interface Feature<
  Id extends string = string,
  Settings = unknown,
  Event = EventDeclaration,
> extends DeclaredFeature {
  readonly id: Id;
  readonly events: readonly Event[];
  readonly settings: Fields;
  readonly figures: readonly Figure[];
  readonly cases?: readonly Case[];
  check?(settings: Settings, config: AnyConfig): string | undefined | void;
  play(spin: Spin, trigger: Trigger, settings: Settings): Outcome | undefined | void;
}

/** Where a config holds a feature's settings, under `features`. */
export function settingsKeyOf({ id }: Pick<Feature, "id">): string {
  return id.toLowerCase();
}
