import type { Position } from "../../../define/index.ts";
import { countBits, lowestBit, membersOf } from "../../../define/raw.ts";
import { COLS, ROWS } from "../constants.ts";
import type { TarotGrid } from "./grid.ts";
import type { LineSet } from "./paylines.ts";
import type { Rulebook } from "./rulebook.ts";
import { NO_LINE, type Win, type Wins } from "./wins.ts";

/** Finds the board's wins: on lines where the config says so and the grid has not grown, else on ways. */
export function findWins(rules: Rulebook, grid: TarotGrid, wins: Wins): void {
  wins.clear();
  const contenders = contendersOn(rules, grid);
  if (contenders === 0) return;
  if (rules.paysLines && grid.cols === COLS && grid.rows === ROWS) payLines(rules, grid, contenders, wins);
  else for (let left = contenders; left !== 0; left &= left - 1) payWays(rules, grid, lowestBit(left), wins);
}

/** In position order. */
export function cellsOfWin(rules: Rulebook, grid: TarotGrid, { symbol, run, line }: Win): readonly Position[] {
  if (line !== NO_LINE) return rules.lineCells[line]![run]!;
  const cells: Position[] = [];
  for (let cell = 0; cell < run * grid.rows; cell++) {
    if (grid.symbols[cell] === symbol || grid.symbols[cell] === rules.wild) cells.push(grid.positionOf(cell));
  }
  return cells;
}

/** The symbols in the first three of four cells, as bits. A shift reads only the lowest byte of its count. */
const threeOf = (quad: number): number => (1 << quad) | (1 << (quad >> 8)) | (1 << (quad >> 16));

/**
 * The symbols that are in each of the first three columns, themselves or as a WILD, as bits. No other can pay. Under
 * three rows it names some more, which are then found to pay nothing.
 */
function contendersOn({ wild, everySymbol }: Rulebook, { symbols, quads, rows }: TarotGrid): number {
  let first = threeOf(quads.getInt32(0, true));
  let second = threeOf(quads.getInt32(rows, true));
  let third = threeOf(quads.getInt32(2 * rows, true));
  for (let row = 3; row < rows; row++) {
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

/**
 * A payline pays the better of its leading WILDs and the run of its first other symbol. Fewer than three WILDs pay
 * nothing, so nearly every line pays its symbol, and those are paid a set at a time, with no branch to mispredict.
 */
function payLines(rules: Rulebook, grid: TarotGrid, contenders: number, wins: Wins): void {
  const wildCells = grid.bitsOf(rules.wild);
  for (let at = 0; at < rules.lineSets.length; at++) {
    const lines = rules.lineSets[at]!;
    const ledByWilds = lines.opening(wildCells);
    if (ledByWilds !== 0) payLedByWilds(rules, grid, lines, ledByWilds, wins);
    for (let left = contenders; left !== 0; left &= left - 1) {
      const symbol = lowestBit(left);
      payRuns(rules, lines, symbol, grid.bitsOf(symbol) | wildCells, ledByWilds, wins);
    }
  }
}

/** Pays a symbol on the lines that run through three or more of its `cells`, but for those already `paid`. */
function payRuns(rules: Rulebook, lines: LineSet, symbol: number, cells: number, paid: number, wins: Wins): void {
  const threes = lines.opening(cells) & ~paid;
  const fours = threes & lines.crossing(cells, 3);
  const fives = fours & lines.crossing(cells, 4);
  const pay =
    countBits(threes ^ fours) * rules.payOf(symbol, 3) +
    countBits(fours ^ fives) * rules.payOf(symbol, 4) +
    countBits(fives) * rules.payOf(symbol, 5);
  wins.addLines(symbol, pay, lines.first, threes, fours, fives);
}

/** Lines that start with three WILDs, which may pay more than the symbol after them. In a tie, the longer run pays. */
function payLedByWilds(rules: Rulebook, grid: TarotGrid, { first }: LineSet, lines: number, wins: Wins): void {
  const { wild } = rules;
  for (const bit of membersOf(lines)) {
    const held = rules.config.paylines[first + bit]!.map((row, col) => grid.symbols[grid.cellAt(col, row)]!);
    const runOf = (symbol: number): number => {
      const end = held.findIndex((next) => next !== symbol && next !== wild);
      return end < 0 ? COLS : end;
    };
    const other = held[runOf(wild)] ?? wild;
    const symbol = rules.payOf(wild, runOf(wild)) > rules.payOf(other, runOf(other)) ? wild : other;
    const run = runOf(symbol);
    const line = 1 << bit;
    wins.addLines(symbol, rules.payOf(symbol, run), first, line, run >= 4 ? line : 0, run >= 5 ? line : 0);
  }
}

/** A symbol pays on every way through its run, but for those made of WILDs alone: WILD pays for them itself. */
function payWays(rules: Rulebook, { symbols, cols, rows }: TarotGrid, symbol: number, wins: Wins): void {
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
  wins.addWays(symbol, ways * rules.payOf(symbol, run), run, ways);
}
