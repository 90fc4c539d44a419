// What a view is written against. arcana-engine/define exports these types, so whatever is here is promised for good.
import { checkColour } from "../declare/check-declared.ts";
import type { AnyConfig } from "../declare/config.ts";
import type { StockEffect } from "../declare/cue.ts";
import type { Position } from "../declare/position.ts";
import { FieldError, under, within } from "../input/errors.ts";
import { choiceFault, kindFault } from "../input/faults.ts";
import type { State } from "../state/state.ts";

/** A change to how a symbol stands. Poses add up. */
export interface Pose {
  /** In cells, to the right and down. */
  readonly dx?: number;
  readonly dy?: number;
  readonly scale?: number;
  /** In radians, clockwise. */
  readonly rotation?: number;
  readonly alpha?: number;
}

interface Ink {
  /** As `#rrggbb`. By default, that of the feature in play. */
  readonly colour?: string;
  readonly alpha?: number;
}

/** One frame, to draw on. A position is the middle of a cell, and may have fractions. Sizes are in cells. */
export interface ViewScene {
  /** The two lines over the grid. */
  title: string;
  subtitle: string;
  /** Moves, turns, scales or fades the symbol that stands on a cell. */
  pose(cell: Position, pose: Pose): void;
  /** Draws a symbol that the state lacks, such as one that is leaving. */
  symbol(at: Position, symbolId: string, pose?: Pose): void;
  outline(at: Position, ink?: Ink & { readonly style?: "solid" | "dashed" | "glowing" }): void;
  glow(at: Position, ink?: Ink & { readonly size?: number }): void;
  /** `drawn` is the part of it that shows, from its start. */
  line(through: readonly Position[], ink?: Ink & { readonly width?: number; readonly drawn?: number }): void;
  label(at: Position, text: string | number, ink?: Ink & { readonly size?: number }): void;
  /** Shows a figure beside the grid, such as a jackpot. */
  readout(label: string, value: string | number): void;
  /** Shifts the whole grid. */
  shake(dx: number, dy: number): void;
}

interface Typed {
  readonly type: string;
}

/** What a frame is of. */
export interface Still<Config = AnyConfig> {
  readonly state: State;
  readonly config: Config;
}

/** A cue on an event, at one moment. */
export interface ViewShot<Event = Typed, Config = AnyConfig> {
  readonly event: Event;
  readonly config: Config;
  readonly before: State;
  readonly after: State;
  /** Eased, from 0 before the cue to 1 after it. Some easings pass 1 on the way. */
  readonly t: number;
  /** The event's cells, each with its own `t` after the stagger. Without those that a later event has changed again. */
  readonly cells: readonly (Position & { readonly t: number })[];
  /** 1 until the cue has ended and its event is no longer current. What an effect leaves on show should fade by it. */
  readonly hold: number;
  /** Of the feature in play. */
  readonly colour: string;
  /** Plays a stock effect as a part of this one. */
  play(effect: StockEffect): void;
}

/** All that an explanation may use. It never runs the rules, so it shows what a log holds even where that is wrong. */
export interface Facts<Event = Typed, Config = AnyConfig> {
  readonly config: Config;
  /** The events of the whole round. */
  readonly turn: readonly Event[];
  readonly before: State;
  readonly after: State;
  /** A feature, or the feature of a mode, as people call it. */
  readonly titleOf: (id: string) => string;
}

/** One of the things that a rule chose between, or one step of a sum. */
export interface Line {
  readonly label: string;
  readonly detail: string;
  /** The choice that was made, or the result. */
  readonly marked?: boolean;
  /** The facts say that this one is wrong. */
  readonly suspect?: boolean;
  /** They light up under the pointer. */
  readonly cells?: readonly Position[];
}

export interface Explanation {
  readonly text: string;
  readonly lines?: readonly Line[];
}

export interface FeatureView {
  /** Over the grid, and on its banner. */
  readonly title?: string;
  /** The symbol that stands for it. It is on the banner, and has the feature's colour unless it has its own. */
  readonly symbol?: string;
  /** At the head of that symbol's card. */
  readonly numeral?: string;
}

export interface OverlayView<Config = AnyConfig> {
  readonly label: string;
  /** Whether it is on until it is switched off. */
  readonly on?: boolean;
  draw(scene: ViewScene, still: Still<Config>): void;
}

/** One row of a symbol's pays. */
export interface Pay {
  /** Such as "5", "8–9" or "12+". */
  readonly count: string;
  /** In line bets. */
  readonly pay: number;
}

type OfType<Event, Type> = string extends Type ? Event : Extract<Event, { readonly type: Type }>;

/** How a game looks and explains itself, beyond the stock look. Its functions are pure. */
export interface ViewSpec<Event extends Typed = Typed, Config = AnyConfig> {
  /** As `#rrggbb`, by the id of a symbol or a feature. */
  readonly colours?: Readonly<Record<string, string>>;
  /** SVG path data in a square of 512, by the id of a symbol. */
  readonly icons?: Readonly<Record<string, string>>;
  /** An imported image file, by the id of a symbol. It is drawn in place of an icon. */
  readonly images?: Readonly<Record<string, string>>;
  readonly features?: Readonly<Record<string, FeatureView>>;
  /** Draws on every frame, before its effects. */
  rest?(scene: ViewScene, still: Still<Config>): void;
  /**
   * By the name that cues use. Each changes the scene of the state after its event, to show the way there.
   * One with a stock effect's name adds to that effect.
   */
  readonly effects?: Readonly<Record<string, (scene: ViewScene, shot: ViewShot<Event, Config>) => void>>;
  /** By the id that links use. `false` takes one away. */
  readonly overlays?: Readonly<Record<string, OverlayView<Config> | false>>;
  /** By the event's type. Where one gives nothing, the stock explanation stands. */
  readonly explain?: {
    readonly [Type in Event["type"]]?: (
      event: OfType<Event, Type>,
      facts: Facts<Event, Config>,
    ) => Explanation | string | undefined;
  };
  /** A symbol's rows in a build's paytable. Where it gives nothing, they are made from the symbol's `payValues`. */
  pays?(symbolId: string, config: Config): readonly Pay[] | undefined;
  /**
   * The paragraphs of a build's rules, by the id of a feature or a symbol, or under a heading of your own.
   * An empty list takes a topic away.
   */
  readonly rules?: Readonly<Record<string, (config: Config) => string | readonly string[] | undefined>>;
}

/** A view of any game, as the tools see it. */
export type View = ViewSpec;

function expectKind(kind: "object" | "string" | "function", value: unknown): void {
  if (typeof value === kind && value !== null && !Array.isArray(value)) return;
  throw new FieldError([], kind === "function" ? "must be a function." : kindFault(kind, value));
}

function eachEntry(check: (entry: never) => void): (table: unknown) => void {
  return (table) => {
    expectKind("object", table);
    for (const [key, entry] of Object.entries(table as object)) {
      if (entry !== undefined) under([key], () => check(entry as never));
    }
  };
}

const isFunction = (value: unknown): void => expectKind("function", value);
const isText = (value: unknown): void => expectKind("string", value);

const CHECKS: Readonly<Record<keyof View, (part: unknown) => void>> = {
  colours: eachEntry(checkColour),
  icons: eachEntry(isText),
  images: eachEntry(isText),
  features: eachEntry(eachEntry(isText)),
  rest: isFunction,
  effects: eachEntry(isFunction),
  overlays: eachEntry((overlay: OverlayView | false) => {
    if (overlay === false) return;
    expectKind("object", overlay);
    under(["label"], () => isText(overlay.label));
    under(["draw"], () => isFunction(overlay.draw));
  }),
  explain: eachEntry(isFunction),
  pays: isFunction,
  rules: eachEntry(isFunction),
};

/** What a user has passed or exported as their view. Throws an InputError that names the part at fault. */
export function usersView(value: unknown): View {
  within("the view", () => {
    expectKind("object", value);
    for (const [key, part] of Object.entries(value as object)) {
      if (!Object.hasOwn(CHECKS, key)) throw new FieldError([], `a key ${choiceFault(key, Object.keys(CHECKS))}`);
      if (part !== undefined) under([key], () => CHECKS[key as keyof View](part));
    }
  });
  return value as View;
}
