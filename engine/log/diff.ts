import { turnsOf, type Turn } from "../events/turns.ts";
import type { ArcanaEvent } from "../events/types.ts";
import { formatPath, type FieldPath } from "../input/errors.ts";
import { sameJson } from "../input/same-json.ts";
import { alignCommands, diffCells, differingFields, diffTurns, type CellChange, type EventRow } from "./diff-turns.ts";
import type { Log } from "./log.ts";

export interface LogDiff {
  /** The same start and the same events. The configs may still differ, in ways that did not show. */
  readonly same: boolean;
  /** Where the events first part. */
  readonly first: EventRow | undefined;
  /** The rounds, and commands between rounds, that differ, in order. */
  readonly turns: readonly TurnDiff[];
  /** What differs in the headers' `config` and `start`. */
  readonly settings: readonly SettingChange[];
}

export interface TurnDiff {
  /** The turn's first event, which records its command. Absent in the log that lacks the turn. */
  readonly a: ArcanaEvent | undefined;
  readonly b: ArcanaEvent | undefined;
  readonly first: EventRow;
  /** Null where a log has no round here. */
  readonly win: { readonly a: number | null; readonly b: number | null };
  readonly cells: readonly CellChange[];
}

export interface SettingChange {
  /** Such as `config.features.death.resetReapBar`. */
  readonly path: string;
  readonly a: unknown;
  readonly b: unknown;
}

/** Compares two logs with their rounds and spins aligned, so that one extra event does not make all the rest differ. */
export function diffLogs(a: Log, b: Log): LogDiff {
  const [turnsA, turnsB] = [[...turnsOf(a.events)], [...turnsOf(b.events)]];
  const commandsOf = (turns: readonly Turn[]): ArcanaEvent[] => turns.map((turn) => turn[0]!);
  const turns: TurnDiff[] = [];
  let [balanceA, balanceB] = [a.header.start.balance, b.header.start.balance];
  for (const [atA = -1, atB = -1] of alignCommands(commandsOf(turnsA), commandsOf(turnsB))) {
    const [turnA = [], turnB = []] = [turnsA[atA], turnsB[atB]];
    const lead = balanceB - balanceA;
    const first = areAlike(turnA, turnB, lead) ? undefined : diffTurns(turnA, turnB, lead).find(({ same }) => !same);
    if (first) {
      const win = { a: winOf(turnA), b: winOf(turnB) };
      turns.push({ a: turnA[0], b: turnB[0], first, win, cells: diffCells(turnA, turnB) });
    }
    [balanceA, balanceB] = [balanceAfter(balanceA, turnA), balanceAfter(balanceB, turnB)];
  }
  const starts = changesIn(a.header.start, b.header.start, ["start"]);
  const settings = [...changesIn(a.header.config, b.header.config, ["config"]), ...starts];
  return { same: turns.length === 0 && starts.length === 0, first: turns[0]?.first, turns, settings };
}

/** Most turns are the same event for event, and need no aligning. */
function areAlike(a: Turn, b: Turn, lead: number): boolean {
  const reach = (event: ArcanaEvent): number => ("cause" in event ? event.seq - event.cause : 0);
  const alike = (event: ArcanaEvent, at: number): boolean =>
    reach(event) === reach(b[at]!) && differingFields(event, b[at]!, lead).length === 0;
  return a.length === b.length && a.every(alike);
}

function winOf(turn: Turn): number | null {
  const last = turn.at(-1);
  return last?.type === "RoundEnded" ? last.win : null;
}

function balanceAfter(before: number, turn: Turn): number {
  const last = turn.at(-1);
  return last?.type === "RoundEnded" ? last.balance : before + (last?.type === "CreditsAdded" ? last.amount : 0);
}

function changesIn(a: unknown, b: unknown, path: FieldPath): SettingChange[] {
  if (sameJson(a, b)) return [];
  const [membersA, membersB] = [membersOf(a), membersOf(b)];
  if (membersA && membersB) {
    const keys = new Set([...membersA.keys(), ...membersB.keys()]);
    const changes = [...keys].flatMap((key) => changesIn(membersA.get(key), membersB.get(key), [...path, key]));
    // With none, it is their order that differs.
    if (changes.length > 0) return changes;
  }
  return [{ path: formatPath(path), a, b }];
}

/** An object's members by key, and a list's by `id` where they have one. Other lists count as one value. */
function membersOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (!Array.isArray(value)) return new Map(Object.entries(value));
  const entries = value as readonly { id?: string; kind?: string }[];
  const named = entries.length > 0 && entries.every(({ id, kind }) => id !== undefined && kind === undefined);
  return named ? new Map(entries.map((entry) => [entry.id!, entry])) : undefined;
}
