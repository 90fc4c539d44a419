import { castDraft, type Draft } from "immer";
import type { Kept, Scalar } from "../declare/operations.ts";
import type { Stage, Win } from "../declare/perform.ts";
import { samePosition, sizeOf, type Position } from "../declare/position.ts";
import { emptyGrid, type State, type StateCell } from "./state.ts";

const copy = ({ col, row }: Position): Position => ({ col, row });

/** The state, as operations act on it. What they bring is copied, so that no state is tied to a log. */
export class StateStage implements Stage {
  private readonly state: Draft<State>;

  constructor(state: Draft<State>) {
    this.state = state;
  }

  get cols(): number {
    return this.state.grid.length;
  }

  heightOf(col: number): number {
    return this.state.grid[col]?.length ?? 0;
  }

  isHeld(position: Position): boolean {
    return this.cellAt(position)?.held === true;
  }

  place(cells: readonly Position[], symbols: readonly (string | null)[], tall: boolean): void {
    cells.forEach(({ col, row }, at) => {
      const symbolId = symbols[at]!;
      this.write({ col, row }, symbolId === null ? null : { col, row, symbolId });
    });
    if (tall) for (const cell of cells) this.join(cell, cells);
  }

  move(from: readonly Position[], to: readonly Position[]): void {
    const lifted = from.map((source, at): StateCell | null => {
      const { col, row } = to[at]!;
      const cell = this.cellAt(source);
      if (!cell) return null;
      const { tall, ...rest } = cell;
      const whole = tall && movesWhole(source, tall, to[at]!, from, to);
      return { ...rest, col, row, ...(whole && { tall: { row: tall.row + row - source.row, rows: tall.rows } }) };
    });
    for (const position of [...from, ...to]) this.write(position, null);
    to.forEach(({ col, row }, at) => (this.state.grid[col]![row] = lifted[at]!));
  }

  hold(position: Position, held: boolean): void {
    const cell = this.cellAt(position);
    if (cell && held) cell.held = true;
    else delete cell?.held;
  }

  attach(position: Position, name: string, value: Scalar): void {
    const cell = this.cellAt(position);
    if (cell) cell.values = { ...cell.values, [name]: value };
  }

  resize(heights: readonly number[]): void {
    const { grid } = this.state;
    grid.forEach((column, col) => this.breakTall({ col, row: Math.min(heights[col] ?? 0, column.length) }));
    this.state.grid = emptyGrid(sizeOf(heights)).map((column, col) => column.map((_, row) => grid[col]?.[row] ?? null));
  }

  /** Empties the grid for a spin of this size, but for the cells that are held. */
  sweep(heights: readonly number[]): void {
    const held = this.state.freeSpins ? this.state.grid.flat().filter((cell) => cell?.held) : [];
    const grid: (StateCell | null)[][] = emptyGrid(sizeOf(heights));
    for (const cell of held) if (grid[cell!.col]?.[cell!.row] === null) grid[cell!.col]![cell!.row] = cell!;
    this.state.grid = castDraft(grid);
    for (const cell of held) {
      const { col, tall } = cell!;
      const parts = tall ? (grid[col]?.slice(tall.row, tall.row + tall.rows) ?? []) : [];
      if (tall && parts.filter(Boolean).length < tall.rows) this.breakTall(cell!);
    }
  }

  mark({ name }: Kept, cells: readonly Position[], value: Scalar): void {
    if (cells.length > 0) (this.state.marks[name] ??= []).push({ cells: cells.map(copy), value });
  }

  unmark({ name }: Kept, cells: readonly Position[]): void {
    const { marks } = this.state;
    if (!marks[name]) return;
    for (const marked of marks[name]) {
      const left = marked.cells.filter((cell) => !cells.some((other) => samePosition(cell, other)));
      if (left.length < marked.cells.length) marked.cells = left;
    }
    marks[name] = marks[name].filter((marked) => marked.cells.length > 0);
  }

  setMeter({ name }: Kept, value: number, goal: number | null | undefined): void {
    const { meters } = this.state;
    meters[name] = { value, goal: goal === undefined ? (meters[name]?.goal ?? null) : goal };
  }

  setValue({ name }: Kept, value: Scalar): void {
    this.state.values[name] = value;
  }

  setSpinsLeft(spins: number): void {
    if (this.state.freeSpins) this.state.freeSpins.left = spins;
  }

  addWin(win: Win): void {
    this.state.spin!.wins.push({ ...win, cells: win.cells.map(copy) });
  }

  private cellAt({ col, row }: Position): Draft<StateCell> | null | undefined {
    return this.state.grid[col]?.[row];
  }

  private write(position: Position, cell: StateCell | null): void {
    this.breakTall(position);
    this.state.grid[position.col]![position.row] = cell;
  }

  /** A tall symbol with a cell written no longer stands. */
  private breakTall(position: Position): void {
    const tall = this.cellAt(position)?.tall;
    if (!tall) return;
    const { row: top, rows } = tall;
    for (let row = top; row < top + rows; row++) delete this.cellAt({ col: position.col, row })?.tall;
  }

  /** Makes a cell one with those of its symbol, among `placed`, that it touches in its column. */
  private join(position: Position, placed: readonly Position[]): void {
    const cell = this.cellAt(position);
    if (!cell) return;
    const joins = (row: number): boolean =>
      placed.some((other) => other.col === cell.col && other.row === row) &&
      this.cellAt({ col: cell.col, row })?.symbolId === cell.symbolId;
    let [top, bottom] = [cell.row, cell.row];
    while (joins(top - 1)) top--;
    while (joins(bottom + 1)) bottom++;
    if (bottom > top) cell.tall = { row: top, rows: bottom - top + 1 };
  }
}

/** Whether every cell of a tall symbol goes the same way as `source`, and nothing else ends where they do. */
function movesWhole(
  source: Position,
  tall: NonNullable<StateCell["tall"]>,
  target: Position,
  from: readonly Position[],
  to: readonly Position[],
): boolean {
  return Array.from({ length: tall.rows }, (_, down) => tall.row + down).every((row) => {
    const end = { col: target.col, row: row + target.row - source.row };
    const arrivals = from.filter((_, at) => samePosition(to[at]!, end));
    return arrivals.length === 1 && samePosition(arrivals[0]!, { col: source.col, row });
  });
}
