import { LIMITS } from "../declare/limits.ts";
import { ModeEntered, ModeExited } from "../events/kernel.ts";
import { unknown } from "../input/suggest.ts";
import type { Feature, Mode } from "./contract.ts";
import { checkPositive, PastLimit } from "./faults.ts";
import type { Cause } from "./recorder.ts";
import type { RawSpin } from "./spin.ts";

/** A mode that a feature has asked for. */
export interface WaitingMode {
  readonly mode: Mode;
  readonly feature: Feature;
  readonly cause: Cause;
}

/** Plays a round's modes in turn, until it reaches its `maxWin`. Their spins may ask for more, which join the list. */
export function playModes(spin: RawSpin, waiting: readonly WaitingMode[]): void {
  for (const one of waiting) if (!spin.isCapped) playMode(spin, one);
}

function playMode(spin: RawSpin, { mode, feature, cause }: WaitingMode): void {
  const { id = feature.modes[0]!, spins, multiplier = 1 } = mode;
  if (!feature.modes.includes(id)) throw new RangeError(`${feature.id}: ${unknown("mode", String(id), feature.modes)}`);
  checkPositive("a mode's spins", spins);
  checkPositive("a mode's multiplier", multiplier);
  const { grid, board, log } = spin;
  const before = spin.won;
  const entered = (spin.started = log?.note(ModeEntered, cause, { mode: id, spins, multiplier }));
  spin.feature = feature;
  spin.spinsLeft = spins;
  spin.inMode = spin.betweenSpins = true;
  mode.start?.(entered);
  spin.betweenSpins = false;
  for (let finished = false; !finished;) {
    if (spin.number === LIMITS.spins) throw tooManySpins(id);
    spin.spinsLeft = Math.max(0, spin.spinsLeft - 1);
    grid.sweep();
    board.memory.forget("spin");
    spin.begin(spin.number + 1, id, entered);
    mode.stepSpin();
    finished = mode.isFinished ? mode.isFinished() : spin.spinsLeft === 0;
    if (finished) mode.finish?.();
    spin.multiply(multiplier, entered);
    spin.settle();
    finished ||= spin.isCapped;
  }
  spin.inMode = false;
  board.memory.forget("mode");
  grid.releaseAll();
  log?.note(ModeExited, entered, { mode: id, win: spin.won - before });
}

function tooManySpins(mode: string): PastLimit {
  return new PastLimit(
    `${mode} is not finished after spin ${LIMITS.spins.toLocaleString("en-US")}, the last that a round may have.`,
  );
}
