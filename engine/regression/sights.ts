// What a turn shows, in the terms that coverage counts.
import { castDraft } from "immer";
import type { AnyConfig } from "../declare/config.ts";
import type { Field } from "../declare/field.ts";
import { LIMITS } from "../declare/limits.ts";
import type { Operand, WinFields } from "../declare/operations.ts";
import { heightsOf } from "../declare/position.ts";
import { RoundEnded, RoundStarted } from "../events/kernel.ts";
import type { EventKind } from "../events/kind.ts";
import { eventAt, type Turn } from "../events/turns.ts";
import { fieldsIn, type AnyEvent, type KnownEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { quote } from "../input/errors.ts";
import { valuesAt } from "../pattern/match.ts";
import { writeValue } from "../pattern/scanner.ts";
import type { Case, Occasion } from "../rules/contract.ts";
import { RuleError } from "../rules/faults.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { applyEvent } from "../state/evolve.ts";
import { initialState, type State } from "../state/state.ts";

export const SIGHT_KINDS = ["type", "value", "grid", "pay", "case"] as const;

/** One thing that a log may show. */
export interface Sight {
  readonly kind: (typeof SIGHT_KINDS)[number];
  /** Unique in its game. Of a type, a value or a pay, it is the pattern that finds it. */
  readonly name: string;
  /** For a list: what it has in common with others, and what sets it apart. */
  readonly group: string;
  readonly label: string;
  /** It counts only if its group turns out to have few members. */
  readonly ifFew?: boolean;
}

/** So many values of a number, a symbol or a text are few. */
const FEW = 8;

export interface NamedCase extends Case {
  readonly sight: Sight;
  /** The feature that must have triggered. */
  readonly feature: string | undefined;
}

type See = (sight: Sight, seq: number) => void;
type Watcher = (event: AnyEvent, see: See) => void;

/** What the kernel's fields hold follows from the bet, or is counted under another head. */
const UNCOUNTED: Readonly<Record<string, readonly string[]>> = {
  SpinStarted: ["spin", "cols", "rows", "heights"],
  ReelLanded: ["stop"],
  SpinSettled: ["baseWin", "win"],
  ModeExited: ["win"],
  RoundEnded: ["win", "balance"],
};

const KERNEL_CASES: readonly Case[] = [
  { name: "a round is bought", on: RoundStarted, when: (event: KnownEvent<"RoundStarted">) => event.buy === true },
  {
    name: "a round reaches maxWin",
    on: RoundEnded,
    when({ win, cause }: KnownEvent<"RoundEnded">, { config: { maxWin, lineBets }, eventAt }) {
      const { betPerLine } = eventAt(cause) as KnownEvent<"RoundStarted">;
      return maxWin !== undefined && win >= maxWin * lineBets * betPerLine;
    },
  },
];

/** Tells what a game's turns show. It keeps one object for each sight, and learns which fields have many values. */
export class Sights {
  readonly game: Ruleset;
  readonly cases: readonly NamedCase[];
  private readonly groups = new Map<string, Map<unknown, Sight>>();
  private readonly watchers = new WeakMap<EventKind, readonly Watcher[]>();

  constructor(game: Ruleset) {
    this.game = game;
    const named = (cases: readonly Case[] = [], group: string, feature?: string): NamedCase[] =>
      cases.map((one) => ({
        ...one,
        feature,
        sight: { kind: "case", name: `${group}: ${one.name}`, group, label: one.name },
      }));
    this.cases = [
      ...named([...KERNEL_CASES, ...(game.cases ?? [])], game.title),
      ...game.features.flatMap(({ cases, title, id }) => named(cases, title, id)),
    ];
  }

  /** The cases that the game itself names. */
  get ownCases(): Sight[] {
    return this.cases.slice(KERNEL_CASES.length).map(({ sight }) => sight);
  }

  ofType(type: string): Sight {
    return this.sightOf("", type, () => ({ kind: "type", name: type, group: "", label: type }));
  }

  /** Whether it is one of too many values to ask for each. */
  isOneOfMany({ ifFew, group }: Sight): boolean {
    return ifFew === true && (this.groups.get(group)?.size ?? 0) > FEW;
  }

  /** Whether it is the absence of a field that has not been seen to hold anything. */
  isNeverSet({ kind, group }: Sight): boolean {
    const values = this.groups.get(group);
    return kind === "value" && values?.size === 1 && values.has(null);
  }

  /** Each thing that a turn shows, with the `seq` at which it first does. Of the named cases, only these are looked for. */
  in(turn: Turn, vocabulary: Vocabulary, cases = this.cases): Map<Sight, number> {
    const shown = new Map<Sight, number>();
    const see: See = (sight, seq) => void (shown.has(sight) || shown.set(sight, seq));
    const triggered = new Set<string | undefined>([undefined]);
    let { size } = vocabulary;
    for (const event of turn) {
      for (const watch of this.watchersOf(vocabulary.kindOf(event), vocabulary.config)) watch(event, see);
      if (event.type === "FeatureTriggered") triggered.add(event.feature);
      const before = size;
      size = vocabulary.sizeAfter(event, size);
      if (size === before || event.type === "RoundStarted") continue;
      const name = `${size.cols}×${Math.max(...heightsOf(size))}`;
      see(
        this.sightOf("grids", name, () => ({ kind: "grid", name, group: "", label: name })),
        event.seq,
      );
    }
    for (const one of cases) {
      if (!triggered.has(one.feature) || !shown.has(this.ofType(one.on.type))) continue;
      const at = turn.find((event) => event.type === one.on.type && holds(one, event, turn, vocabulary));
      if (at) see(one.sight, at.seq);
    }
    return shown;
  }

  private sightOf(group: string, member: unknown, make: () => Sight): Sight {
    if (!this.groups.has(group)) this.groups.set(group, new Map());
    const members = this.groups.get(group)!;
    if (!members.has(member)) members.set(member, make());
    return members.get(member)!;
  }

  private watchersOf(kind: EventKind, config: AnyConfig): readonly Watcher[] {
    const known = this.watchers.get(kind);
    if (known) return known;
    const { type, fields } = kind.declaration;
    const sight = this.ofType(type);
    const wins = kind.does.filter((operation) => operation.op === "win");
    const uncounted = [...(UNCOUNTED[type] ?? []), ...wins.flatMap((win) => Object.values(win))];
    // What a command holds is the user's doing, and not the rules'.
    const counted = Object.entries(fields).filter(([key]) => "cause" in kind.fields && !uncounted.includes(key));
    const watchers: Watcher[] = [
      ({ seq }, see) => see(sight, seq),
      ...counted.flatMap(([key, field]) => this.valueWatchers(type, key, field)),
      ...wins.flatMap((win) => (win.symbol === undefined ? [] : [this.payWatcher(type, win, config)])),
    ];
    this.watchers.set(kind, watchers);
    return watchers;
  }

  private valueWatchers(type: string, key: string, field: Field): Watcher[] {
    const { kind } = field.kind === "list" ? field.of! : field;
    const isClosed = ["choice", "flag", "feature", "mode"].includes(kind);
    if (!isClosed && !["whole", "number", "symbol", "text"].includes(kind)) return [];
    const group = `${type}.${key}`;
    const sightOf = (value: unknown): Sight | undefined => {
      const ifFew = !isClosed && value !== null;
      if (ifFew && (this.groups.get(group)?.size ?? 0) > FEW) return undefined;
      return this.sightOf(group, value, () => {
        const label = typeof value === "string" ? writeValue(value) : String(value);
        return { kind: "value", name: `${type}(${key}=${label})`, group, label, ifFew };
      });
    };
    return [
      (event, see) => {
        const held = fieldsIn(event)[key] ?? null;
        for (const value of Array.isArray(held) ? held : [held]) {
          const sight = sightOf(value);
          if (sight) see(sight, event.seq);
        }
      },
    ];
  }

  /** Counts past both the grid's side and the paytable's end are one sight, as a cluster may be of any size. */
  private payWatcher(type: string, win: WinFields, config: AnyConfig): Watcher {
    const paytables = config.symbols.map((symbol) => (symbol as { payValues?: unknown[] }).payValues?.length ?? 0);
    const most = Math.max(LIMITS.side, ...paytables);
    const [symbolIn, countIn] = [readerOf(win.symbol), readerOf(win.count)];
    return (event, see) => {
      const symbol = symbolIn(event);
      if (typeof symbol !== "string") return;
      const count = win.count === undefined ? undefined : Math.min(Number(countIn(event)), most);
      const group = `${type} of ${symbol}`;
      const make = (): Sight => {
        const tests = [
          ...(typeof win.symbol === "string" ? [`${win.symbol}=${writeValue(symbol)}`] : []),
          ...(typeof win.count === "string" ? [`${win.count}${count === most ? ">=" : "="}${count}`] : []),
        ];
        const label = count === undefined ? "any" : `${count}${count === most ? " or more" : ""}`;
        return { kind: "pay", name: `${type}(${tests.join(", ")})`, group, label };
      };
      see(this.sightOf(group, count, make), event.seq);
    };
  }
}

function readerOf(operand: Operand | undefined): (event: AnyEvent) => unknown {
  if (typeof operand !== "string") return () => (typeof operand === "object" ? operand.is : operand);
  const path = operand.split(".");
  return path.length === 1 ? (event) => fieldsIn(event)[operand] : (event) => valuesAt(event, path)[0];
}

function holds(one: Case, event: AnyEvent, turn: Turn, vocabulary: Vocabulary): boolean {
  try {
    return one.when(event, new EventInTurn(event, turn, vocabulary));
  } catch (error) {
    throw new RuleError(`the case ${quote(one.name)}`, error);
  }
}

class EventInTurn implements Occasion {
  readonly config: AnyConfig;
  readonly eventAt: Occasion["eventAt"];
  private readonly stateBefore: () => State;
  private state: State | undefined;

  constructor({ seq }: AnyEvent, turn: Turn, vocabulary: Vocabulary) {
    this.config = vocabulary.config;
    this.eventAt = (other) => eventAt(turn, other);
    this.stateBefore = () => {
      // No cell depends on what outlives a round.
      const state = castDraft(initialState({ balance: 0 }, vocabulary));
      for (const event of turn.slice(0, seq - turn[0]!.seq)) applyEvent(state, event, vocabulary);
      return state;
    };
  }

  get before(): State {
    return (this.state ??= this.stateBefore());
  }
}
