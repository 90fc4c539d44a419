import { FieldError, quote } from "../input/errors.ts";
import { LIMITS } from "./limits.ts";
import type { Kept, Operand, Operation, Scalar } from "./operations.ts";
import { readerOf, strictLocatorOf } from "./places.ts";
import { spreadHeights, type Position, type Size } from "./position.ts";

export interface Win {
  readonly payout: number;
  readonly cells: readonly Position[];
  readonly symbol: string | null;
  readonly count: number | null;
  readonly line: number | null;
  readonly ways: number | null;
}

/** What operations act on. The state is one and the rules' board another, so the two cannot drift apart. */
export interface Stage extends Size {
  /** A symbol for each cell, or null to empty it. */
  place(cells: readonly Position[], symbols: readonly (string | null)[], tall: boolean): void;
  isHeld(cell: Position): boolean;
  move(from: readonly Position[], to: readonly Position[]): void;
  hold(cell: Position, held: boolean): void;
  attach(cell: Position, name: string, value: Scalar): void;
  resize(heights: readonly number[]): void;
  mark(mark: Kept, cells: readonly Position[], value: Scalar): void;
  unmark(mark: Kept, cells: readonly Position[]): void;
  /** Without a goal, it keeps its own. */
  setMeter(meter: Kept, value: number, goal: number | null | undefined): void;
  setValue(kept: Kept, value: Scalar): void;
  setSpinsLeft(spins: number): void;
  addWin(win: Win): void;
}

/** Throws a FieldError where the event's fields ask for what cannot be. */
export type Perform = (values: object, stage: Stage) => void;

/** An event's operations, as one closure. */
export function performerOf(type: string, does: readonly Operation[]): Perform {
  const steps = does.map((operation) => stepOf(type, operation));
  if (steps.length === 1) return steps[0]!;
  return (values, stage) => {
    for (const step of steps) step(values, stage);
  };
}

function stepOf(type: string, operation: Operation): Perform {
  const at = "at" in operation && operation.at ? strictLocatorOf(type, operation.at) : () => [];
  switch (operation.op) {
    case "place":
    case "land": {
      const symbolsOf = onePerCell<string>(operation.symbol);
      const { op, tall = false } = operation;
      return (values, stage) => {
        const cells = at(values, stage);
        const symbols = symbolsOf(values, cells.length);
        if (op === "place" || !cells.some((cell) => stage.isHeld(cell))) return stage.place(cells, symbols, tall);
        const free = [...cells.keys()].filter((index) => !stage.isHeld(cells[index]!));
        stage.place(pick(cells, free), pick(symbols, free), tall);
      };
    }
    case "clear":
      return (values, stage) => {
        const cells = at(values, stage);
        stage.place(cells, new Array<null>(cells.length).fill(null), false);
      };
    case "move": {
      const to = strictLocatorOf(type, operation.to);
      return (values, stage) => {
        const [sources, targets] = [at(values, stage), to(values, stage)];
        if (sources.length === targets.length) return stage.move(sources, targets);
        throw new FieldError([], `${type} moves ${sources.length} cells, but names ${targets.length} to move them to.`);
      };
    }
    case "hold":
    case "release":
      return (values, stage) => at(values, stage).forEach((cell) => stage.hold(cell, operation.op === "hold"));
    case "attach": {
      const valuesOf = onePerCell<Scalar>(operation.value);
      return (values, stage) => {
        const cells = at(values, stage);
        valuesOf(values, cells.length).forEach((value, index) => stage.attach(cells[index]!, operation.name, value));
      };
    }
    case "resize": {
      const heights = heightsReaderOf(operation);
      return (values, stage) => stage.resize(heights(values));
    }
    case "mark": {
      const value = orNull<Scalar>(operation.value);
      return (values, stage) => stage.mark(operation.of, at(values, stage), value(values));
    }
    case "unmark":
      return (values, stage) => stage.unmark(operation.of, at(values, stage));
    case "meter": {
      const [value, goal] = [readerOf<number>(operation.value), readerOf<number | null | undefined>(operation.goal)];
      return (values, stage) => stage.setMeter(operation.of, value(values), goal(values));
    }
    case "value": {
      const value = orNull<Scalar>(operation.value);
      return (values, stage) => stage.setValue(operation.of, value(values));
    }
    case "spinsLeft": {
      const spins = wholeReaderOf(operation.value, 0, Number.MAX_SAFE_INTEGER);
      return (values, stage) => stage.setSpinsLeft(spins(values));
    }
    case "win": {
      const payout = wholeReaderOf(operation.payout, 0, Infinity);
      const symbol = orNull<string>(operation.symbol);
      const [count, line, ways] = [operation.count, operation.line, operation.ways].map(orNull<number>);
      return (values, stage) =>
        stage.addWin({
          payout: payout(values),
          cells: at(values, stage),
          symbol: symbol(values),
          count: count!(values),
          line: line!(values),
          ways: ways!(values),
        });
    }
  }
}

/** The height of each column after a resize. Throws a FieldError for a size that no grid may have. */
export function heightsReaderOf({ cols, rows }: Operation & { op: "resize" }): (values: object) => number[] {
  const [colsOf, rowsOf] = [wholeReaderOf(cols, 1, LIMITS.side), readerOf<number | number[]>(rows)];
  return (values) => {
    const count = colsOf(values);
    const heights = spreadHeights(count, rowsOf(values));
    if (heights.length !== count) throw wrongLength(rows, count, "column", heights.length);
    return heights.map((height) => whole(rows, height, 1, LIMITS.side));
  };
}

function pick<Entry>(list: readonly Entry[], indexes: readonly number[]): Entry[] {
  return indexes.map((index) => list[index]!);
}

function orNull<Value>(operand: Operand | undefined): (values: object) => Value | null {
  const read = readerOf<Value | undefined>(operand);
  return (values) => read(values) ?? null;
}

function onePerCell<Value>(operand: Operand): (values: object, cells: number) => readonly (Value | null)[] {
  const read = readerOf<Value | Value[] | undefined>(operand);
  return (values, cells) => {
    const found = read(values) ?? null;
    if (!Array.isArray(found)) return new Array<Value | null>(cells).fill(found);
    if (found.length !== cells) throw wrongLength(operand, cells, "cell", found.length);
    return found.some((entry) => entry === undefined) ? found.map((entry) => entry ?? null) : found;
  };
}

function wholeReaderOf(operand: Operand, min: number, max: number): (values: object) => number {
  const read = readerOf<number>(operand);
  return (values) => whole(operand, read(values), min, max);
}

function whole(operand: Operand, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max < Number.MAX_SAFE_INTEGER ? `from ${min} to ${max}` : `of ${min} or more`;
  throw new FieldError(pathOf(operand), `must be a whole number ${range}, not ${quote(value)}.`);
}

function wrongLength(operand: Operand, wanted: number, each: string, found: number): FieldError {
  return new FieldError(pathOf(operand), `must have ${wanted} entries, one for each ${each}, not ${found}.`);
}

function pathOf(operand: Operand): string[] {
  return typeof operand === "string" ? operand.split(".") : [];
}
