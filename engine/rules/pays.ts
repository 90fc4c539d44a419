import { SHORTEST_RUN } from "../config/symbols.ts";
import { COLS, LIMITS, ROWS } from "../config/vocabulary.ts";
import { firstBits, lowestBit, membersOf } from "./bits.ts";
import type { Board } from "./board.ts";
import type { Rulebook } from "./rulebook.ts";
import { NO_LINE, type Win, type Wins } from "./wins.ts";

// V8 folds a file's own constants into its code, but loads an imported one at every use.
const FEWEST = SHORTEST_RUN;
const HEIGHT = ROWS;
const PAST_THE_GRID = 1 << (COLS * ROWS);

/** Finds the board's wins: on lines where the config says so and the grid has not grown, else on ways. */
export function findWins(rules: Rulebook, board: Board, wins: Wins): void {
  wins.clear();
  const contenders = contendersOn(rules, board);
  if (contenders === 0) return;
  if (rules.paysLines && board.cols === COLS) payLines(rules, board, contenders, wins);
  else for (let left = contenders; left !== 0; left &= left - 1) payWays(rules, board, lowestBit(left), wins);
}

/** In position order. */
export function cellsOfWin(rules: Rulebook, board: Board, { symbol, run, line }: Win): number[] {
  if (line !== NO_LINE) return membersOf(rules.paylines.cellsOf(line) & firstBits(run * board.rows));
  const cells: number[] = [];
  for (let cell = 0; cell < run * board.rows; cell++) {
    if (board.symbols[cell] === symbol || board.symbols[cell] === rules.wild) cells.push(cell);
  }
  return cells;
}

/** The symbols that are in each of the first three columns, themselves or as a WILD, as bits. No other can pay. */
function contendersOn({ wild, everySymbol }: Rulebook, { symbols, rows }: Board): number {
  let first = 0;
  let second = 0;
  let third = 0;
  for (let row = 0; row < rows; row++) {
    first |= 1 << symbols[row]!;
    second |= 1 << symbols[rows + row]!;
    third |= 1 << symbols[2 * rows + row]!;
  }
  return everySymbol & withWild(first, wild) & withWild(second, wild) & withWild(third, wild);
}

/** A column that holds a WILD holds every symbol. */
function withWild(present: number, wild: number): number {
  return present | -((present >>> wild) & 1);
}

/** For each contender, its cells as bits. Shared between calls, so that paying allocates nothing. */
const contenderCells = new Int32Array(LIMITS.symbols);

/** Sets of cells and lines stand in for loops over them, whose branches the processor could not predict. */
function payLines(rules: Rulebook, board: Board, contenders: number, wins: Wins): void {
  const { paylines } = rules;
  const wildCells = board.bitsOf(rules.wild);
  for (let from = 0; from < paylines.count; from += 32) {
    let lines = 0;
    for (let left = contenders; left !== 0; left &= left - 1) {
      const symbol = lowestBit(left);
      const cells = board.bitsOf(symbol);
      contenderCells[symbol] = cells;
      lines |= paylines.startingWithin(cells | wildCells, from);
    }
    for (; lines !== 0; lines &= lines - 1) payLine(rules, board, wildCells, from + lowestBit(lines), wins);
  }
}

/** A payline pays the better of its leading WILDs and the run of its first other symbol; in a tie, the longer. */
function payLine(rules: Rulebook, board: Board, wildCells: number, line: number, wins: Wins): void {
  const others = rules.paylines.cellsOf(line) & ~wildCells;
  const symbol = others === 0 ? rules.wild : board.symbols[lowestBit(others)]!;
  const run = columnsBefore(others & ~contenderCells[symbol]!);
  const pay = rules.payOf(symbol, run);
  const wilds = columnsBefore(others);
  const wildPay = wilds < FEWEST ? 0 : rules.payOf(rules.wild, wilds);
  if (wildPay > pay) wins.add(rules.wild, wilds, line, 1, wildPay);
  else wins.add(symbol, run, line, 1, pay);
}

/** The number of columns to the left of all these cells of the 5×3 grid. */
function columnsBefore(cells: number): number {
  return (lowestBit(cells | PAST_THE_GRID) / HEIGHT) | 0;
}

/** A symbol pays on every way through its run, but for those made of WILDs alone: WILD pays for them itself. */
function payWays(rules: Rulebook, { symbols, cols, rows }: Board, symbol: number, wins: Wins): void {
  const { wild } = rules;
  let allWays = 1;
  let wildWays = 1;
  let run = 0;
  for (let cell = 0; run < cols; run++) {
    let matching = 0;
    let wilds = 0;
    for (let row = 0; row < rows; row++, cell++) {
      const held = 1 << symbols[cell]!;
      matching += ((held >>> symbol) | (held >>> wild)) & 1;
      wilds += (held >>> wild) & 1;
    }
    if (matching === 0) break;
    allWays *= matching;
    wildWays *= wilds;
  }
  const ways = symbol === wild ? allWays : allWays - wildWays;
  wins.add(symbol, run, NO_LINE, ways, ways * rules.payOf(symbol, run));
}
