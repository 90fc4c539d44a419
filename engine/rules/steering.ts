// Plays a round while something else picks its outcomes, and writes down the force that gives the same round again.
import type { AnyForce } from "../events/force.ts";
import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Odds } from "./chance.ts";
import type { PlayRound } from "./commands.ts";
import type { OpenDraw } from "./forcing.ts";
import type { Table } from "./table.ts";

export type ForcedDraw = NonNullable<AnyForce["draws"]>[number];

/** An outcome as a force names it. */
export type Value = ForcedDraw["value"];

/** The outcome that a draw is to have. Undefined leaves it as it was drawn. */
export type Policy = (draw: OpenDraw) => number | undefined;

export interface Steered {
  /** With a forced draw for each outcome that was changed. It gives `events` again. */
  readonly command: PlayRound;
  readonly events: Turn;
  /** Every draw's outcome, in order. */
  readonly values: readonly Value[];
}

export function valueOf({ words }: Odds, outcome: number): Value {
  return words?.[outcome] ?? outcome;
}

/** Undefined where the draw cannot give this value. */
export function outcomeOf(odds: Odds, value: Value | undefined): number | undefined {
  return value === undefined ? undefined : odds.outcomes.find((outcome) => valueOf(odds, outcome) === value);
}

/**
 * The policy takes the place of any draws that the command forces. The table is left as it was. What is forced goes
 * into `draws`, for a caller that wants it even if a rule throws.
 */
export function steer(table: Table, command: PlayRound, policy: Policy, draws: ForcedDraw[] = []): Steered {
  const values: Value[] = [];
  const turn = table.preview(withDraws(command, []), (draw) => {
    const { spin, name, index, odds, drawn } = draw;
    const wanted = policy(draw) ?? drawn;
    const value = valueOf(odds, draw.overwritten ? drawn : wanted);
    values.push(value);
    if (value === valueOf(odds, drawn)) return drawn;
    draws.push({ spin, name, index, value });
    return outcomeOf(odds, value)!;
  });
  const steered = withDraws(command, draws);
  const started = steered.force ? ({ ...turn[0]!, force: steered.force } as AnyEvent) : turn[0]!;
  return { command: steered, events: turn.with(0, started), values };
}

/** The outcomes that a command forces, where they can be had. */
export function forcedBy({ force }: PlayRound): Policy {
  const keyOf = ({ spin, name, index }: Omit<ForcedDraw, "value">): string => `${spin} ${index} ${name}`;
  const forced = new Map(force?.draws?.map((draw) => [keyOf(draw), draw.value]));
  return (draw) => outcomeOf(draw.odds, forced.get(keyOf(draw)));
}

/** The command without the forced draws that never come, are out of range, or change nothing. */
export function withFittingDraws(table: Table, command: PlayRound): PlayRound {
  return steer(table, command, forcedBy(command)).command;
}

export function withDraws(command: PlayRound, draws: readonly ForcedDraw[]): PlayRound {
  if (draws.length > 0) return { ...command, force: { ...command.force, draws } };
  if (!command.force) return command;
  const others = Object.entries(command.force).filter(([key, part]) => key !== "draws" && part !== undefined);
  return { ...command, force: others.length > 0 ? Object.fromEntries(others) : undefined };
}
