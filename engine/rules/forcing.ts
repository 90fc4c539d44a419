import { formatPosition, heightsOf } from "../declare/position.ts";
import type { AnyForce } from "../events/force.ts";
import { FieldError, quote, type FieldPath } from "../input/errors.ts";
import { suggestion, unknown } from "../input/suggest.ts";
import type { DrawHook, Odds, Subject } from "./chance.ts";
import type { Grid } from "./grid.ts";

/** One of the things that a draw can give. */
interface Choice {
  /** As a force names it. */
  readonly value: number | string;
  /** As people would write it. */
  readonly label: string;
}

/** A draw as it was made. */
export interface Draw extends Choice {
  readonly spin: number;
  readonly name: string;
  readonly index: number;
  /** What it was drawn for, where that is a cell or a reel. */
  readonly subject?: Subject;
  readonly forced: boolean;
  /** Another part of the force takes the place of its outcome, so that forcing it would change nothing. */
  readonly overwritten: boolean;
  readonly odds: readonly (Choice & { readonly weight: number })[];
}

export type Trace = (draw: Draw) => void;

/** A draw that has been made, and whose outcome may still be changed. */
export interface OpenDraw extends Pick<Draw, "spin" | "name" | "index" | "overwritten"> {
  readonly subject: Subject | undefined;
  readonly odds: Odds;
  readonly drawn: number;
}

/** Gives each draw the outcome to use. */
export type Steer = (draw: OpenDraw) => number;

/** A forced grid, as `[col][row]` of the raw board's symbols. */
export interface ForcedGrid {
  readonly symbols: readonly (readonly number[])[];
  /** Within the force, for a fault. */
  readonly path: FieldPath;
}

const MOST_LISTED = 40;

/** Applies a force to rounds, after their usual draws, and reports draws to a trace. Either may be absent. */
export class Forcing {
  /** Absent where no draw is forced or traced, so that any other force costs the draws nothing. */
  hook: DrawHook | undefined;
  readonly force: AnyForce;
  /** Set while a spin draws what lands. */
  isLanding = false;
  /** What the draws that are being made are for. */
  subject: Subject | undefined = undefined;
  protected readonly ids: readonly string[];
  protected spin = 0;
  private readonly trace: Trace | undefined;
  /** By spin and name, the draws made so far in the round. */
  private readonly drawCounts: Map<string, number>[] = [];
  /** The spins whose forced grid has landed. */
  private readonly landed = new Set<number>();

  constructor(ids: readonly string[], force: AnyForce = {}, trace?: Trace) {
    this.ids = ids;
    this.force = force;
    this.trace = trace;
    this.hook = trace || force.draws?.length ? this.draw.bind(this) : undefined;
    checkOnce("grids", force.grids, ({ spin }) => `spin ${spin}`);
    checkOnce("draws", force.draws, ({ spin, name, index }) => `draw ${index} of ${quote(name)} in spin ${spin}`);
  }

  /** Leaves every outcome to `steer`, in the place of forced draws and a trace. */
  steerBy(steer: Steer): void {
    this.hook = (name, odds, drawn, subject = this.subject) => {
      const overwritten = this.overwrites(name, subject);
      return steer({ spin: this.spin, name, index: this.nextIndex(name), subject, odds, drawn, overwritten });
    };
  }

  beginSpin(spin: number): void {
    this.spin = spin;
    this.endLanding();
    if (this.force.grids) this.landed.delete(spin);
    if (!this.hook) return;
    this.drawCounts.length = spin;
    this.drawCounts.push(new Map());
  }

  endLanding(): void {
    this.isLanding = false;
    this.subject = undefined;
  }

  /** What is to land in place of what was drawn, if this is the first landing of a spin whose grid is forced. */
  takeGrid(grid: Grid): ForcedGrid | undefined {
    const at = this.waitingGrid();
    if (at < 0) return undefined;
    this.landed.add(this.spin);
    const columns = this.force.grids![at]!.grid;
    const path = ["grids", at, "grid"];
    if (columns.map(({ length }) => length).join() !== heightsOf(grid).join()) {
      const rows = grid.heights?.join(", ") ?? grid.rows;
      throw forceFault(path, `spin ${this.spin} needs ${grid.cols} columns of ${rows} symbols, as grid[col][row].`);
    }
    const symbols = columns.map((column, col) => column.map((id, row) => this.symbolOf(id, [...path, col, row])));
    for (const [cell, { held }] of grid.extras) {
      const { col, row } = grid.positionOf(cell);
      if (!held || symbols[col]![row] === grid.symbols[cell]) continue;
      const reason = `${formatPosition({ col, row })} is held in spin ${this.spin}, so it stays`;
      throw forceFault([...path, col, row], `${reason} ${quote(this.ids[grid.symbols[cell]!])}.`);
    }
    return { symbols, path };
  }

  /** Refuses a force that named a spin or a draw that never came. */
  endRound(): void {
    if (!this.force.grids && !this.force.draws) return;
    const checkSpin = (path: FieldPath, spin: number): void => {
      if (spin > this.spin) throw forceFault(path, `spin ${spin} never comes: this round ends with spin ${this.spin}.`);
    };
    this.force.grids?.forEach(({ spin }, at) => {
      checkSpin(["grids", at, "spin"], spin);
      if (!this.landed.has(spin)) throw forceFault(["grids", at, "spin"], `no reels land in spin ${spin}.`);
    });
    this.force.draws?.forEach(({ spin, name, index }, at) => {
      checkSpin(["draws", at, "spin"], spin);
      const counts = this.drawCounts[spin]!;
      const made = counts.get(name) ?? 0;
      if (index < made) return;
      const never = `draw ${index} of ${quote(name)} never comes in spin ${spin}`;
      if (made > 0) throw forceFault(["draws", at, "index"], `${never}: the last is ${made - 1}.`);
      throw forceFault(["draws", at, "name"], `${never}. ${suggestion(name, [...counts.keys()])}`);
    });
  }

  /** The place in the force of the grid that this spin has yet to land, or -1. */
  protected waitingGrid(): number {
    const at = this.force.grids?.findIndex(({ spin }) => spin === this.spin) ?? -1;
    return at >= 0 && this.landed.has(this.spin) ? -1 : at;
  }

  /** Whether the force takes the place of what a draw that is being made will give. */
  protected overwrites(_name: string, _subject: Subject | undefined): boolean {
    return this.isLanding && this.waitingGrid() >= 0;
  }

  private nextIndex(name: string): number {
    const counts = this.drawCounts[this.spin]!;
    const index = counts.get(name) ?? 0;
    counts.set(name, index + 1);
    return index;
  }

  private draw(name: string, odds: Odds, drawn: number, subject = this.subject): number {
    const { spin } = this;
    const index = this.nextIndex(name);
    const valueOf = (outcome: number): number | string => odds.words?.[outcome] ?? outcome;
    const at =
      this.force.draws?.findIndex((draw) => draw.spin === spin && draw.index === index && draw.name === name) ?? -1;
    const wanted = this.force.draws?.[at]?.value;
    const outcome = wanted === undefined ? drawn : odds.outcomes.find((candidate) => valueOf(candidate) === wanted);
    if (outcome === undefined) {
      const choices =
        odds.outcomes.slice(0, MOST_LISTED).map(valueOf).join(", ") + (odds.outcomes.length > MOST_LISTED ? ", …" : "");
      throw forceFault(
        ["draws", at, "value"],
        `${quote(wanted)} is out of range for ${name}, which here gives ${choices}.`,
      );
    }
    const choiceOf = (of: number): Choice => ({ value: valueOf(of), label: odds.labelOf?.(of) ?? String(valueOf(of)) });
    this.trace?.({
      spin,
      name,
      index,
      ...(subject && { subject }),
      ...choiceOf(outcome),
      forced: at >= 0,
      overwritten: this.overwrites(name, subject),
      odds: odds.outcomes.map((candidate, place) => ({ ...choiceOf(candidate), weight: odds.weights[place]! })),
    });
    return outcome;
  }

  private symbolOf(id: string, path: FieldPath): number {
    const symbol = this.ids.indexOf(id);
    if (symbol < 0) throw forceFault(path, unknown("symbol", id, this.ids));
    return symbol;
  }
}

export function forceFault(path: FieldPath, reason: string): FieldError {
  return new FieldError(["force", ...path], reason);
}

function checkOnce<Entry>(key: string, entries: readonly Entry[] | undefined, nameOf: (entry: Entry) => string): void {
  const seen = new Set<string>();
  entries?.map(nameOf).forEach((name, at) => {
    if (seen.has(name)) throw forceFault([key, at], `${name} is forced twice.`);
    seen.add(name);
  });
}
