// All that an event can do to the state. An operation names the event's fields, and holds no condition and no sum.

export type Scalar = string | number | boolean | null;

// An operation infers `Word` only so that the compiler does not take a fixed word for one of its paths.
/** A field of the event, by its name or a path such as `coins.prize`; or a fixed value: `3`, `true`, `{ is: "WILD" }`. */
export type Operand<Path extends string = string, Word extends string = string> =
  Path | number | boolean | { readonly is: Word };

/**
 * Some cells: a field of one cell or of many; `{ col }` for whole columns; `{ col, row }` for one cell; and with
 * `toCol` and `toRow` too, a box.
 */
export type Place<Path extends string = string> =
  Path | { readonly col: Path; readonly row?: Path; readonly toCol?: Path; readonly toRow?: Path };

export const LIFETIMES = ["spin", "mode", "round"] as const;
export const MARK_LOOKS = ["outline", "cover", "hidden"] as const;

/** A mark, a meter or a value, which the state keeps by its name. */
export interface Kept {
  readonly name: string;
  /** It is gone when the next spin starts, when its mode ends, or when the next round starts. */
  readonly lasts: (typeof LIFETIMES)[number];
  /** What the viewport calls it. A value without one is not shown. */
  readonly label?: string;
  /** As `#rrggbb`. By default, that of the feature in play. */
  readonly colour?: string;
  /** For a mark. By default, an outline. */
  readonly look?: (typeof MARK_LOOKS)[number];
}

export interface WinFields<Path extends string = string, Word extends string = string> {
  /** In credits. */
  readonly payout: Path;
  readonly at?: Place<Path>;
  /** The symbol that the simulation credits it to. */
  readonly symbol?: Operand<Path, Word>;
  readonly count?: Operand<Path>;
  /** One of the config's `paylines`. */
  readonly line?: Operand<Path>;
  readonly ways?: Operand<Path>;
}

export type Operation<Path extends string = string> =
  | { readonly op: "place" | "land"; readonly at: Place<Path>; readonly symbol: Operand<Path>; readonly tall?: boolean }
  | { readonly op: "clear" | "hold" | "release"; readonly at: Place<Path> }
  | { readonly op: "move"; readonly at: Place<Path>; readonly to: Place<Path> }
  | { readonly op: "attach"; readonly at: Place<Path>; readonly name: string; readonly value: Operand<Path> }
  | { readonly op: "resize"; readonly cols: Operand<Path>; readonly rows: Operand<Path> }
  | { readonly op: "mark"; readonly of: Kept; readonly at: Place<Path>; readonly value?: Operand<Path> }
  | { readonly op: "unmark"; readonly of: Kept; readonly at: Place<Path> }
  | { readonly op: "meter"; readonly of: Kept; readonly value: Operand<Path>; readonly goal?: Operand<Path> }
  | { readonly op: "value"; readonly of: Kept; readonly value: Operand<Path> }
  | { readonly op: "spinsLeft"; readonly value: Operand<Path> }
  | ({ readonly op: "win" } & WinFields<Path>);

/**
 * Writes one symbol into all the cells, or a list with one for each. What they held is gone, with its values and its
 * hold. With `tall`, the cells of a column that touch are one symbol, until any of them is written again.
 */
export function place<const Path extends string, Word extends string>(
  at: Place<Path>,
  symbol: Operand<Path, Word>,
  options?: { readonly tall?: boolean },
): Operation<Path> {
  return { op: "place", at, symbol, ...options };
}

/** The same for what lands as a spin starts, which leaves held cells as they are. */
export function land<const Path extends string, Word extends string>(
  at: Place<Path>,
  symbol: Operand<Path, Word>,
  options?: { readonly tall?: boolean },
): Operation<Path> {
  return { op: "land", at, symbol, ...options };
}

export function clear<const Path extends string>(at: Place<Path>): Operation<Path> {
  return { op: "clear", at };
}

/** Each cell of `from` goes to its partner in `to`, all at once, with its values and its hold. */
export function move<const Path extends string>(from: Place<Path>, to: Place<Path>): Operation<Path> {
  return { op: "move", at: from, to };
}

/** The cells keep their symbols from spin to spin, until they are released or written, or their mode ends. */
export function hold<const Path extends string>(at: Place<Path>): Operation<Path> {
  return { op: "hold", at };
}

export function release<const Path extends string>(at: Place<Path>): Operation<Path> {
  return { op: "release", at };
}

/** Puts a value, such as a prize, on the symbols in these cells: one for all, or a list with one for each. */
export function attach<const Path extends string, Word extends string>(
  at: Place<Path>,
  name: string,
  value: Operand<Path, Word>,
): Operation<Path> {
  return { op: "attach", at, name, value };
}

/** `rows` is one height for all columns, or a list with one for each. New cells are empty, on the right and below. */
export function resize(cols: number, rows: number): Operation<never>;
export function resize<const Path extends string>(cols: Path | number, rows: Path | number): Operation<Path>;
export function resize(cols: Operand, rows: Operand): Operation {
  return { op: "resize", cols, rows };
}

/** How many spins the mode has still to play, after this one. */
export function setSpinsLeft(value: number): Operation<never>;
export function setSpinsLeft<const Path extends string>(value: Path): Operation<Path>;
export function setSpinsLeft(value: Operand): Operation {
  return { op: "spinsLeft", value };
}

/** Adds a win to the spin. */
export function pay<const Path extends string, Word extends string>(win: WinFields<Path, Word>): Operation<Path> {
  return { op: "win", ...win };
}

export interface Mark {
  readonly name: string;
  /** Marks these cells together, and may give them a value, such as their symbol. */
  put<const Path extends string, Word extends string>(at: Place<Path>, value?: Operand<Path, Word>): Operation<Path>;
  lift<const Path extends string>(at: Place<Path>): Operation<Path>;
}

/** Something that lies on positions, whichever symbols come and go there: a cover, an anchor. */
export function mark(name: string, about: Omit<Kept, "name">): Mark {
  const of = { name, ...about };
  return {
    name,
    put: (at, value) => ({ op: "mark", of, at, ...(value !== undefined && { value }) }),
    lift: (at) => ({ op: "unmark", of, at }),
  };
}

export interface Meter {
  readonly kind: "meter";
  readonly name: string;
  /** Without a goal, it keeps the one that it had. */
  set(value: number, goal?: number): Operation<never>;
  set<const Path extends string>(value: Path | number, goal?: Path | number): Operation<Path>;
}

/** A number that fills towards a goal. */
export function meter(name: string, about: Omit<Kept, "name" | "look">): Meter {
  const of = { name, ...about };
  return {
    kind: "meter",
    name,
    set: (value: Operand, goal?: Operand) =>
      ({ op: "meter", of, value, ...(goal !== undefined && { goal }) }) as Operation<never>,
  };
}

export interface Value {
  readonly kind: "value";
  readonly name: string;
  set(value: Exclude<Operand, string>): Operation<never>;
  set<const Path extends string>(value: Path): Operation<Path>;
}

/** Any other number, word or symbol that the state is to remember. */
export function value(name: string, about: Omit<Kept, "name" | "look">): Value {
  const of = { name, ...about };
  return { kind: "value", name, set: (operand: Operand) => ({ op: "value", of, value: operand }) as Operation<never> };
}
