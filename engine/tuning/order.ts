// The orders that tuning keeps: a symbol may come to tie with a commoner one, but never passes it. So with pays.
import type { Draft } from "../config/shape.ts";
import { total } from "../rules/total.ts";
import { settingAt, type Knob, type Point, type Subject } from "./knob.ts";

/** A weight, a count of stops or a pay: some knobs, and a part that cannot move. */
interface Amount {
  readonly knobs: readonly number[];
  readonly fixed: number;
}

/** `less` must not come to be more than `more`. */
export interface Order {
  readonly less: Amount;
  readonly more: Amount;
}

export function amountAt({ knobs, fixed }: Amount, point: Point): number {
  return fixed + total(knobs, (knob) => point[knob]!);
}

/** The field of a symbol that gives its odds of landing, if there is one. */
export function weightKeyOf({ game: { shape } }: Subject): string | undefined {
  return shape.form?.share?.key ?? Object.keys(shape.fields.symbols!.of!.fields!).find((key) => /weight$/i.test(key));
}

export function ordersOf(subject: Subject, knobs: readonly Knob[]): Order[] {
  const origin = knobs.map(({ value }) => value);
  const ranked = [...weightsOf(subject, knobs), ...stopsOf(subject, knobs), ...paysOf(subject, knobs)];
  return ranked.flatMap((rivals) =>
    rivals.flatMap((less) =>
      rivals.filter((more) => amountAt(less, origin) < amountAt(more, origin)).map((more) => ({ less, more })),
    ),
  );
}

function placesWhere(knobs: readonly Knob[], holds: (knob: Knob) => boolean): number[] {
  return [...knobs.keys()].filter((at) => holds(knobs[at]!));
}

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  return [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));
}

/** Weights are ranked among those that are drawn together, which are those that take from one another's share. */
function weightsOf(subject: Subject, knobs: readonly Knob[]): Amount[][] {
  const key = weightKeyOf(subject);
  if (key === undefined) return [];
  const config = subject.config as unknown as Draft;
  const { symbols } = config;
  const share = subject.game.shape.form?.share;
  const landing = [...symbols.keys()].filter((at) => Number(symbols[at]![key]) > 0);
  const takesFrom = (one: number, other: number): boolean => {
    const heavier = symbols.with(one, { ...symbols[one]!, [key]: Number(symbols[one]![key]) + 1 });
    return share?.of(symbols[other]!, { ...config, symbols: heavier }) !== share?.of(symbols[other]!, config);
  };
  return groupsOf(landing, (at) => landing.find((other) => takesFrom(at, other))).map((rivals) =>
    rivals.map((at) => {
      const own = placesWhere(knobs, ({ path }) => path.join() === ["symbols", at, key].join());
      return { knobs: own, fixed: own.length > 0 ? 0 : Number(symbols[at]![key]) };
    }),
  );
}

/** Stops are ranked on each strip, and over each set of strips. */
function stopsOf({ config }: Subject, knobs: readonly Knob[]): Amount[][] {
  const counts = placesWhere(knobs, ({ stopsOf }) => stopsOf !== undefined);
  const setOf = (at: number): Knob["path"] => knobs[at]!.path.slice(0, -1);
  const onStrips = groupsOf(counts, (at) => knobs[at]!.name).map((strip) => strip.map(alone));
  const overSets = groupsOf(counts, (at) => setOf(at).join()).map((set) => {
    const stops = Object.values(settingAt(config, setOf(set[0]!)) as Record<string, readonly string[]>).flat();
    return [...new Set(stops)].map((symbol) => {
      const own = set.filter((at) => knobs[at]!.stopsOf === symbol);
      const all = stops.filter((stop) => stop === symbol).length;
      return { knobs: own, fixed: all - total(own, (at) => knobs[at]!.value) };
    });
  });
  return [...onStrips, ...overSets];
}

/** The pays that may move are ranked within each symbol, and for each count. */
function paysOf({ game }: Subject, knobs: readonly Knob[]): Amount[][] {
  const key = game.shape.form?.runs?.key ?? "payValues";
  const pays = placesWhere(knobs, ({ path }) => path[0] === "symbols" && path[2] === key);
  const [bySymbol, byCount] = [1, 3].map((depth) => groupsOf(pays, (at) => knobs[at]!.path[depth]));
  return [...bySymbol!, ...byCount!].map((rivals) => rivals.map(alone));
}

function alone(knob: number): Amount {
  return { knobs: [knob], fixed: 0 };
}
