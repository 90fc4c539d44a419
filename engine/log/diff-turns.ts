import { castDraft } from "immer";
import type { Position } from "../declare/position.ts";
import { causeOf, type Turn } from "../events/turns.ts";
import { fieldsIn, type AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { sameJson } from "../input/same-json.ts";
import { applyEvent } from "../state/evolve.ts";
import { initialState, type State } from "../state/state.ts";
import { align, type IndexPair, type Keys } from "./align.ts";

/** An event of log A beside its counterpart in log B. One is absent where it has none. */
export interface EventRow<Event = AnyEvent> {
  readonly a: Event | undefined;
  readonly b: Event | undefined;
  /** Null before the first spin, after the last, and between rounds. */
  readonly spin: number | null;
  readonly same: boolean;
  /** The fields that differ, where both are there. */
  readonly fields: readonly string[];
}

/** A cell whose symbol differs when its spin is paid. Null where it is empty, or off the smaller grid. */
export interface CellChange extends Position {
  readonly spin: number;
  readonly a: string | null;
  readonly b: string | null;
}

/**
 * Lines up two logs' turns from their first events alone. Rounds are matched by seed and number, and those that are
 * left between such matches, in order.
 */
export function alignCommands(a: readonly AnyEvent[], b: readonly AnyEvent[]): IndexPair[] {
  return align(a.map(commandKeys), b.map(commandKeys));
}

function commandKeys(command: AnyEvent): Keys {
  if (command.type === "RoundStarted") {
    // A book is compared with no other than the one of its id.
    const loosely = command.book === undefined ? command.type : undefined;
    return [`${command.seed}/${command.round}`, loosely, undefined, undefined];
  }
  return [undefined, undefined, JSON.stringify({ ...command, seq: 0 }), command.type];
}

/**
 * Lines up the events of two turns, spin by spin. Either turn may be absent. Each event's `seq` is ignored. So is the
 * balance, unless `lead` says how far B's was above A's before the turn: one changed win must not mark all later rounds.
 */
export function diffTurns(a: Turn = [], b: Turn = [], lead?: number): EventRow[] {
  const [spinsA, spinsB] = [spinsOf(a), spinsOf(b)];
  const keysOf = (turn: Turn, spins: (number | null)[]): Keys[] =>
    turn.map((event, at) => eventKeys(event, spins[at]!));
  const counterparts = new Map<number | undefined, number | undefined>();
  let parted = false;
  return align(keysOf(a, spinsA), keysOf(b, spinsB)).map(([atA = -1, atB = -1]) => {
    const [eventA, eventB] = [a[atA], b[atB]];
    const fields = eventA && eventB ? differingFields(eventA, eventB, lead) : [];
    if (eventA && eventB) {
      // Once the turns have parted, causes differ as a matter of course.
      if (!parted && counterparts.get(causeOf(eventA)) !== causeOf(eventB)) fields.push("cause");
      counterparts.set(eventA.seq, eventB.seq);
    }
    const same = eventA !== undefined && eventB !== undefined && fields.length === 0;
    parted ||= !same;
    return { a: eventA, b: eventB, spin: spinsA[atA] ?? spinsB[atB] ?? null, same, fields };
  });
}

/** The fields in which two events differ, apart from `seq` and `cause`. */
export function differingFields(a: AnyEvent, b: AnyEvent, lead?: number): string[] {
  return Object.keys({ ...a, ...b }).filter((key) => {
    if (key === "seq" || key === "cause") return false;
    if (key !== "balance" || a.type !== "RoundEnded" || b.type !== a.type)
      return !sameJson(fieldsIn(a)[key], fieldsIn(b)[key]);
    return lead !== undefined && b.balance - a.balance !== lead;
  });
}

function spinsOf(turn: Turn): (number | null)[] {
  let spin: number | null = null;
  return turn.map((event) => {
    if (event.type === "SpinStarted") spin = event.spin;
    if (event.type === "ModeExited" || event.type === "RoundEnded") spin = null;
    return spin;
  });
}

/** What tells an event from others of its type in a spin. */
const IDENTITY = ["col", "row", "line", "joker", "tag", "threshold", "pattern"] as const;

function eventKeys(event: AnyEvent, spin: number | null): Keys {
  const fields = fieldsIn(event);
  const place =
    Array.isArray(fields.cells) && !("line" in event)
      ? [fields.symbol, fields.cells[0]]
      : IDENTITY.map((key) => fields[key]);
  const kind = `${spin} ${event.type}`;
  // An event on another cell or line is another event, not this one changed.
  const pinned = "col" in event || "line" in event;
  return [`${kind} ${JSON.stringify(place)}`, pinned ? undefined : kind];
}

/** The cells that differ, for each spin that both turns have. */
export function diffCells(a: Turn, ofA: Vocabulary, b: Turn, ofB: Vocabulary): CellChange[] {
  const gridsB = paidGrids(b, ofB);
  return [...paidGrids(a, ofA)].flatMap(([spin, gridA]) => {
    const gridB = gridsB.get(spin);
    return gridB ? diffGrids(gridA, gridB).map((change) => ({ spin, ...change })) : [];
  });
}

export function diffGrids(a: State["grid"], b: State["grid"]): Omit<CellChange, "spin">[] {
  const changes: Omit<CellChange, "spin">[] = [];
  for (let col = 0; col < Math.max(a.length, b.length); col++) {
    for (let row = 0; row < Math.max(a[col]?.length ?? 0, b[col]?.length ?? 0); row++) {
      const change = { col, row, a: a[col]?.[row]?.symbolId ?? null, b: b[col]?.[row]?.symbolId ?? null };
      if (change.a !== change.b) changes.push(change);
    }
  }
  return changes;
}

/** By spin, the grid that is paid. */
function paidGrids(turn: Turn, vocabulary: Vocabulary): Map<number, State["grid"]> {
  const state = castDraft(initialState({ balance: 0 }, vocabulary));
  const grids = new Map<number, State["grid"]>();
  for (const event of turn) {
    applyEvent(state, event, vocabulary);
    // A mode's start may write to the grid that was paid.
    if (event.type === "SpinSettled")
      grids.set(
        state.spin!.spin,
        state.grid.map((column) => [...column]),
      );
  }
  return grids;
}
