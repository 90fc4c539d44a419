import { COLS, ROWS } from "../config/vocabulary.ts";
import type { Force } from "../events/force.ts";
import { FieldError, quote, type FieldPath } from "../input/errors.ts";
import { suggestion, unknown } from "../input/suggest.ts";
import { NONE, noTarots, type Board } from "./board.ts";
import type { DrawHook, Odds } from "./draws.ts";
import type { Rulebook } from "./rulebook.ts";

/** A draw as it was made. */
export interface Draw {
  readonly spin: number;
  readonly name: string;
  readonly index: number;
  readonly value: number | string;
  readonly forced: boolean;
  readonly odds: readonly { readonly value: number | string; readonly weight: number }[];
}

export type Trace = (draw: Draw) => void;

/** Applies a force to rounds, after their usual draws, and reports draws to a trace. Either may be absent. */
export class Forcing {
  /** Absent where no draw is forced or traced, so that forcing only tarots costs the draws nothing. */
  readonly hook: DrawHook | undefined;
  private readonly rules: Rulebook;
  private readonly force: Force;
  private readonly trace: Trace | undefined;
  /** The paid spin's forced tarot in each column. */
  private readonly tarots: number[] | undefined;
  /** By spin and name, the draws made so far in the round. */
  private drawCounts: Map<string, number>[] = [];
  private spin = 0;

  constructor(rules: Rulebook, force: Force = {}, trace?: Trace) {
    this.rules = rules;
    this.force = force;
    this.trace = trace;
    this.tarots = force.tarots && this.readTarots(force.tarots);
    this.hook = trace || force.draws?.length ? (name, odds, drawn) => this.draw(name, odds, drawn) : undefined;
    checkOnce("grids", force.grids, ({ spin }) => `spin ${spin}`);
    checkOnce("draws", force.draws, ({ spin, name, index }) => `draw ${index} of ${quote(name)} in spin ${spin}`);
  }

  beginSpin(spin: number): void {
    this.spin = spin;
    if (!this.hook) return;
    this.drawCounts.length = spin;
    this.drawCounts.push(new Map());
  }

  /** The paid spin's tarots, in place of those rolled. */
  overwriteTarots(tarots: number[]): void {
    if (this.spin === 0 && this.tarots) for (let col = 0; col < COLS; col++) tarots[col] = this.tarots[col]!;
  }

  /** What lands, in place of the reels and tarots drawn. `tarots` is absent in a spin where none can land. */
  overwriteGrid(board: Board, tarots: number[] | undefined): void {
    const at = this.force.grids?.findIndex(({ spin }) => spin === this.spin) ?? -1;
    if (at < 0) return;
    const { grid } = this.force.grids![at]!;
    const path = ["grids", at, "grid"];
    if (grid.length !== board.cols || grid.some((column) => column.length !== board.rows)) {
      throw fault(path, `spin ${this.spin} needs ${board.cols} columns of ${board.rows} symbols, as grid[col][row].`);
    }
    grid.forEach((column, col) => {
      const symbols = column.map((id, row) => this.symbolOf(id, [...path, col, row]));
      board.symbols.set(symbols, board.cellAt(col, 0));
      const tarot = symbols.find((symbol) => this.rules.tierOf(symbol) === "TAROT") ?? NONE;
      const forcedTarot = (this.spin === 0 ? this.tarots?.[col] : undefined) ?? NONE;
      if (tarot !== NONE) {
        const id = quote(this.rules.ids[tarot]);
        if (!tarots) throw fault([...path, col], `holds ${id}, but no tarot lands in spin ${this.spin}.`);
        if (symbols.some((symbol) => symbol !== tarot)) {
          throw fault([...path, col], `is a partial tarot column: ${id} must fill all ${ROWS} cells.`);
        }
        if (forcedTarot !== NONE && forcedTarot !== tarot)
          throw this.twoTarots([...path, col], col, forcedTarot, tarot);
      }
      if (tarots) tarots[col] = tarot === NONE ? forcedTarot : tarot;
    });
  }

  /** Refuses a force that named a spin or a draw that never came. */
  endRound(): void {
    const checkSpin = (path: FieldPath, spin: number): void => {
      if (spin > this.spin) throw fault(path, `spin ${spin} never comes: this round ends with spin ${this.spin}.`);
    };
    this.force.grids?.forEach(({ spin }, at) => checkSpin(["grids", at, "spin"], spin));
    this.force.draws?.forEach(({ spin, name, index }, at) => {
      checkSpin(["draws", at, "spin"], spin);
      const counts = this.drawCounts[spin]!;
      const made = counts.get(name) ?? 0;
      if (index < made) return;
      const never = `draw ${index} of ${quote(name)} never comes in spin ${spin}`;
      if (made > 0) throw fault(["draws", at, "index"], `${never}: the last is ${made - 1}.`);
      throw fault(["draws", at, "name"], `${never}. ${suggestion(name, [...counts.keys()])}`);
    });
  }

  private draw(name: string, odds: Odds, drawn: number): number {
    const { spin } = this;
    const counts = this.drawCounts[spin]!;
    const index = counts.get(name) ?? 0;
    counts.set(name, index + 1);
    const valueOf = (outcome: number): number | string => odds.words?.[outcome] ?? outcome;
    const at =
      this.force.draws?.findIndex((draw) => draw.spin === spin && draw.index === index && draw.name === name) ?? -1;
    const wanted = this.force.draws?.[at]?.value;
    const outcome = wanted === undefined ? drawn : odds.outcomes.find((candidate) => valueOf(candidate) === wanted);
    if (outcome === undefined) {
      const choices = odds.outcomes.map(valueOf).join(", ");
      throw fault(["draws", at, "value"], `${quote(wanted)} is out of range for ${name}, which here gives ${choices}.`);
    }
    this.trace?.({
      spin,
      name,
      index,
      value: valueOf(outcome),
      forced: at >= 0,
      odds: odds.outcomes.map((candidate, place) => ({ value: valueOf(candidate), weight: odds.weights[place]! })),
    });
    return outcome;
  }

  private readTarots(forced: NonNullable<Force["tarots"]>): number[] {
    const tarots = noTarots();
    const tarotIds = this.rules.tarots.outcomes.map((symbol) => this.rules.ids[symbol]!);
    forced.forEach(({ tarotType, columns }, at) => {
      if (!tarotIds.includes(tarotType))
        throw fault(["tarots", at, "tarotType"], unknown("tarot", tarotType, tarotIds));
      const tarot = this.rules.ids.indexOf(tarotType);
      for (const col of columns) {
        if (tarots[col] !== NONE) throw this.twoTarots(["tarots", at, "columns"], col, tarots[col]!, tarot);
        tarots[col] = tarot;
      }
    });
    return tarots;
  }

  private twoTarots(path: FieldPath, col: number, first: number, second: number): FieldError {
    const { ids } = this.rules;
    return fault(path, `two tarots on column ${col}: ${quote(ids[first])} and ${quote(ids[second])}.`);
  }

  private symbolOf(id: string, path: FieldPath): number {
    const symbol = this.rules.ids.indexOf(id);
    if (symbol < 0) throw fault(path, unknown("symbol", id, this.rules.ids));
    return symbol;
  }
}

function fault(path: FieldPath, reason: string): FieldError {
  return new FieldError(["force", ...path], reason);
}

function checkOnce<Entry>(key: string, entries: readonly Entry[] | undefined, nameOf: (entry: Entry) => string): void {
  const seen = new Set<string>();
  entries?.map(nameOf).forEach((name, at) => {
    if (seen.has(name)) throw fault([key, at], `${name} is forced twice.`);
    seen.add(name);
  });
}
