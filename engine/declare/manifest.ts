import type { ROLES } from "./config.ts";
import type { DefaultCue } from "./cue.ts";
import type { Fields } from "./field.ts";
import type { Operation, Place } from "./operations.ts";

/** All that is data about one type of event. */
export interface DeclaredEvent {
  readonly type: string;
  readonly fields: Fields;
  /** The cells that it speaks of, which light up with it. By default, those that its operations name. */
  readonly cells?: Place;
  readonly does?: readonly Operation[];
  /** Its wording, with fields in braces: `drives over {cells}`. By default, its fields are listed. */
  readonly says?: string;
  /** By default, one that suits its first operation. */
  readonly cues?: readonly DefaultCue[];
}

/** How richly a symbol is framed. A TAROT is a card. */
export const TIERS = ["WILD", "LOW", "PREMIUM", "TAROT"] as const;
export type Tier = (typeof TIERS)[number];

export interface DeclaredSymbol {
  readonly id: string;
  readonly role?: (typeof ROLES)[number];
  readonly tier?: Tier;
}

export interface DeclaredFeature {
  readonly id: string;
  readonly title: string;
  /** As `#rrggbb`. */
  readonly colour?: string;
  readonly modes: readonly string[];
}

/** What a log says of its game, so that it plays without the game's code. It holds no code, and no hash of any. */
export interface Manifest {
  readonly id: string;
  readonly version: string;
  readonly title: string;
  /** The built-in game that it adds to, whose view it keeps. */
  readonly madeFrom?: string;
  /** The height of each column, as a round starts. */
  readonly grid: readonly number[];
  readonly symbols: readonly DeclaredSymbol[];
  readonly features: readonly DeclaredFeature[];
  /** What a force may hold, beside grids and draws. */
  readonly forces?: Fields;
  /** Whether a config may give it a wand. */
  readonly wand?: boolean;
  /** Without the kernel's and the wand's, which every reader knows. */
  readonly events: readonly DeclaredEvent[];
}

export const BASE_MODE = "BASE";

/** The manifest without its wording and looks, which no comparison heeds. */
export function substanceOf({ id, version, grid, symbols, features, forces, events }: Manifest): object {
  const plain = (_: string, value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if ("lasts" in value && "name" in value) return { name: value.name, lasts: value.lasts };
    return "kind" in value && typeof value.kind === "string" ? { ...value, about: undefined } : value;
  };
  const substance = {
    ...{ id, version, grid, forces },
    symbols: symbols.map(({ id, role }) => ({ id, role })),
    features: features.map(({ id, modes }) => ({ id, modes })),
    events: Object.fromEntries(events.map(({ type, fields, cells, does }) => [type, { fields, cells, does }])),
  };
  return JSON.parse(JSON.stringify(substance, plain)) as object;
}
