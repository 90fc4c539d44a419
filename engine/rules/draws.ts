import { LIMITS } from "../declare/limits.ts";
import { formatPosition, type Position } from "../declare/position.ts";
import { quote } from "../input/errors.ts";
import type { Chance, Odds } from "./chance.ts";
import type { Grid } from "./grid.ts";

type Word = number | string;

/** One of the outcomes of a weighted draw. A config's symbol with a `weight` is one. */
type Weighted<Value extends Word> = { readonly weight: number } & ({ readonly value: Value } | { readonly id: Value });

/**
 * All of a rule's chance. Each draw has a name, such as `chariot.row`, by which it is traced and forced, so keep it.
 * A draw has at most 2,000,000 outcomes, or weights that total as much.
 */
export interface Draws {
  /** Uniform from `min` to `max`, both included. */
  between(name: string, min: number, max: number): number;
  /** True `chance` times in `outOf`. */
  happens(name: string, chance: number, outOf: number): boolean;
  /** Uniform over numbers, words or cells. */
  oneOf<Item extends Word | Position>(name: string, items: readonly Item[]): Item;
  /** `count` of the items, none twice, in the order drawn. */
  someOf<Item extends Word | Position>(name: string, items: readonly Item[], count: number): Item[];
  /** The `value`, or the `id`, of one of the choices, by their whole-number weights. */
  weighted<Value extends Word>(name: string, choices: readonly Weighted<Value>[]): Value;
}

interface WeightTable {
  /** For each choice, its weight and those of all before it. */
  readonly upTo: readonly number[];
  readonly values: readonly Word[];
}

export class CheckedDraws implements Draws {
  private readonly chance: Chance;
  private readonly grid: Grid;
  /** Of the lists that cannot change, as a config's can't. */
  private readonly tables = new WeakMap<object, WeightTable>();

  constructor(chance: Chance, grid: Grid) {
    this.chance = chance;
    this.grid = grid;
  }

  between(name: string, min: number, max: number): number {
    checkWhole(name, "min", min, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    checkWhole(name, "max", max, min, min + LIMITS.totalWeight - 1);
    return this.chance.between(name, min, max);
  }

  happens(name: string, chance: number, outOf: number): boolean {
    checkWhole(name, "outOf", outOf, 1, LIMITS.totalWeight);
    checkWhole(name, "the chance", chance, 0, outOf);
    return this.chance.happens(name, chance, outOf);
  }

  oneOf<Item extends Word | Position>(name: string, items: readonly Item[]): Item {
    return items[this.indexIn(name, items)]!;
  }

  someOf<Item extends Word | Position>(name: string, items: readonly Item[], count: number): Item[] {
    checkWhole(name, "the count", count, 0, items.length);
    const left = [...items];
    return Array.from({ length: count }, () => left.splice(this.indexIn(name, left), 1)[0]!);
  }

  weighted<Value extends Word>(name: string, choices: readonly Weighted<Value>[]): Value {
    const { stream, hook } = this.chance;
    const { upTo, values } = this.tables.get(choices) ?? this.tableOf(name, choices);
    const drawn = stream.below(upTo[upTo.length - 1]!);
    let at = 0;
    while (drawn >= upTo[at]!) at++;
    if (!hook) return values[at] as Value;
    const odds = {
      outcomes: [...choices.keys()],
      weights: choices.map(({ weight }) => weight),
      words: choices.map(valueOf),
    };
    return valueOf(choices[hook(name, odds, at)]!);
  }

  private tableOf(name: string, choices: readonly Weighted<Word>[]): WeightTable {
    let total = 0;
    const upTo = choices.map(({ weight }) => (total += checkWhole(name, "a weight", weight, 0, LIMITS.totalWeight)));
    checkWhole(name, "the weights' total", total, 1, LIMITS.totalWeight);
    const table = { upTo, values: choices.map(valueOf) };
    if (Object.isFrozen(choices) && choices.every(Object.isFrozen)) this.tables.set(choices, table);
    return table;
  }

  private indexIn(name: string, items: readonly (Word | Position)[]): number {
    const { stream, hook } = this.chance;
    if (items.length === 0) throw new RangeError(`the draw ${quote(name)} has no items to choose from.`);
    const drawn = stream.below(checkWhole(name, "the number of items", items.length, 1, LIMITS.totalWeight));
    return hook ? hook(name, this.oddsOf(items), drawn) : drawn;
  }

  /** To a force, a cell is its index on the raw board. */
  private oddsOf(items: readonly (Word | Position)[]): Odds {
    return {
      outcomes: [...items.keys()],
      weights: items.map(() => 1),
      words: items.map((item) => (typeof item === "object" ? this.grid.cellAt(item.col, item.row) : item)),
      labelOf: (at) => (typeof items[at] === "object" ? formatPosition(items[at]) : String(items[at])),
    };
  }
}

function valueOf<Value extends Word>(choice: Weighted<Value>): Value {
  return "value" in choice ? choice.value : choice.id;
}

function checkWhole(draw: string, what: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(
    `the draw ${quote(draw)}: ${what} must be a whole number from ${min} to ${max}, not ${quote(value)}.`,
  );
}
