import { SHORTEST_RUN } from "../config/symbols.ts";
import { COLS, ROWS } from "../config/vocabulary.ts";
import type { Board } from "./board.ts";
import { LINES_PER_WORD, type Rulebook } from "./rulebook.ts";
import { NO_LINE, type Wins } from "./wins.ts";

/** Finds the board's wins: on lines where the config says so and the grid has not grown, else on ways. */
export function findWins(rules: Rulebook, board: Board, wins: Wins): void {
  wins.count = 0;
  const contenders = contendersOn(rules, board);
  if (contenders === 0) return;
  if (rules.paysLines && board.cols === COLS) payLines(rules, board, contenders, wins);
  else for (let left = contenders; left !== 0; left &= left - 1) payWays(rules, board, lowestBit(left), wins);
}

/** The cells of one of the wins, in position order. */
export function cellsOfWin(rules: Rulebook, board: Board, wins: Wins, at: number): number[] {
  const run = wins.runs[at]!;
  const line = wins.lines[at]!;
  const cells: number[] = [];
  if (line !== NO_LINE) {
    for (let col = 0; col < run; col++) cells.push(rules.lineCells[line * COLS + col]!);
    return cells;
  }
  for (let cell = 0; cell < run * board.rows; cell++) {
    if (board.symbols[cell] === wins.symbols[at] || board.symbols[cell] === rules.wild) cells.push(cell);
  }
  return cells;
}

/** A bit for each symbol that is in each of the first three columns, itself or as a WILD. No other can pay. */
function contendersOn(rules: Rulebook, { symbols, rows }: Board): number {
  let contenders = -1 >>> (32 - rules.ids.length);
  for (let col = 0, cell = 0; col < SHORTEST_RUN; col++) {
    let present = 0;
    for (let row = 0; row < rows; row++) present |= 1 << symbols[cell++]!;
    contenders &= present | -((present >>> rules.wild) & 1);
  }
  return contenders;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function payLines(rules: Rulebook, board: Board, contenders: number, wins: Wins): void {
  let present = 0;
  for (let cell = 0; cell < ROWS * SHORTEST_RUN; cell++) present |= 1 << board.symbols[cell]!;
  for (let word = 0; word * COLS * ROWS < rules.linesThrough.length; word++) {
    let lines = 0;
    for (let left = contenders & present; left !== 0; left &= left - 1) {
      lines |= linesOfThree(rules, board, lowestBit(left), word);
    }
    for (; lines !== 0; lines &= lines - 1) payLine(rules, board, word * LINES_PER_WORD + lowestBit(lines), wins);
  }
}

/** Of 32 paylines, a bit for each that starts with three of the symbol, WILDs standing in. */
function linesOfThree({ linesThrough, wild }: Rulebook, { symbols }: Board, symbol: number, word: number): number {
  const matching = (1 << symbol) | (1 << wild);
  const offset = word * COLS * ROWS;
  // Every line crosses column 0.
  let lines = linesThrough[offset]! | linesThrough[offset + 1]! | linesThrough[offset + 2]!;
  for (let cell = 0; cell < ROWS * SHORTEST_RUN; cell++) {
    // All ones where the cell does not match. A branch here would be mispredicted half of the time.
    const misses = ((matching >>> symbols[cell]!) & 1) - 1;
    lines &= ~(linesThrough[offset + cell]! & misses);
  }
  return lines;
}

/** A payline pays the better of its leading WILDs and the run of its first other symbol; in a tie, the longer. */
function payLine(rules: Rulebook, { symbols }: Board, line: number, wins: Wins): void {
  const { wild, lineCells } = rules;
  const first = line * COLS;
  let wilds = 0;
  while (wilds < COLS && symbols[lineCells[first + wilds]!] === wild) wilds++;
  const symbol = wilds < COLS ? symbols[lineCells[first + wilds]!]! : wild;
  let run = wilds;
  for (; run < COLS; run++) {
    const next = symbols[lineCells[first + run]!];
    if (next !== symbol && next !== wild) break;
  }
  const wildPay = rules.payOf(wild, wilds);
  const pay = rules.payOf(symbol, run);
  if (wildPay > pay) wins.add(wild, wilds, line, 1, wildPay);
  else wins.add(symbol, run, line, 1, pay);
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
      matching += Number(symbols[cell] === symbol || symbols[cell] === wild);
      wilds += Number(symbols[cell] === wild);
    }
    if (matching === 0) break;
    allWays *= matching;
    wildWays *= wilds;
  }
  const ways = symbol === wild ? allWays : allWays - wildWays;
  wins.add(symbol, run, NO_LINE, ways, ways * rules.payOf(symbol, run));
}
