import { produce, type Draft } from "immer";
import { samePosition } from "../events/cells.ts";
import type { ArcanaEvent, LineWon, Position, WaysWon } from "../events/types.ts";
import { applyWandEvent, copyWandState, EMPTY_WAND } from "../wand/state.ts";
import { clearedTable, emptyGrid, type GameState } from "./state.ts";

type State = Draft<GameState>;
type Spin = NonNullable<State["spin"]>;

/** The state after one more event. */
export function evolve(state: GameState, event: ArcanaEvent): GameState {
  return produce(state, (draft) => applyEvent(draft, event));
}

/** The state after many, without making the states between. */
export function evolveAll(state: GameState, events: Iterable<ArcanaEvent>): GameState {
  return produce(state, (draft) => {
    for (const event of events) applyEvent(draft, event);
  });
}

/**
 * Applies an event's facts, and decides nothing. Payloads are copied, so that no state is tied to a log.
 * Bulk paths call it on a plain object, without Immer.
 */
export function applyEvent(state: State, event: ArcanaEvent): void {
  // The log reader refuses a spin's event outside a spin, and a round's outside a round.
  const spin = state.spin!;
  switch (event.type) {
    case "CreditsAdded":
      state.balance += event.amount;
      return;
    case "RoundStarted": {
      const { seed, round, betPerLine, bet } = event;
      Object.assign(state, clearedTable());
      state.round = { seed, round, betPerLine, bet, win: 0, ended: false };
      state.balance -= bet;
      return;
    }
    case "SpinStarted":
      state.mode = event.mode;
      state.grid = emptyGrid(event.cols, event.rows);
      state.spin = newSpin(event.spin);
      return;
    case "ReelLanded":
      return landColumn(state, event.col, event.symbols, false);
    case "TarotLanded": {
      const symbols = state.grid[event.col]!.map(() => event.tarotType);
      spin.tarotColumns.push({ col: event.col, tarotType: event.tarotType });
      return landColumn(state, event.col, symbols, true);
    }
    case "FeatureTriggered":
      spin.feature = { type: event.feature, count: event.count, columns: [...event.columns] };
      return;
    case "TarotRemoved":
      state.grid[event.col]!.fill(null);
      return;
    case "CellRevealed":
    case "CellRefilled":
      return place(state, event, event.symbol);
    case "LowChosen":
    case "BondChosen":
    case "MysteryChosen":
      spin.chosen = event.symbol;
      return;
    case "AnchorPlaced":
      spin.anchors.push(copyPosition(event));
      return;
    case "BoxFormed":
      spin.box = { minCol: event.minCol, maxCol: event.maxCol, minRow: event.minRow, maxRow: event.maxRow };
      return;
    case "CellConverted":
      // A tarot column with a cell converted no longer stands.
      for (const cell of state.grid[event.col]!) if (cell) cell.isLocked = false;
      return place(state, event, event.to);
    case "MultiplierApplied":
      spin.multiplier = event.factor;
      return;
    case "ModeEntered":
      state.mode = event.mode;
      state.freeSpins = { spins: event.spins, multiplier: event.multiplier };
      return;
    case "CoverPlaced":
      spin.covers.push(copyPosition(event));
      return;
    case "CoverRemoved":
      return uncover(state, event);
    case "CoverFlipped":
      uncover(state, event);
      return place(state, event, event.to);
    case "ClusterFound":
      spin.clusters.push({ symbol: event.symbol, cells: event.cells.map(copyPosition) });
      return;
    case "SlashesRolled":
      spin.slashes = event.count;
      return;
    case "ClusterSlashed":
      for (const { col, row } of event.cells) state.grid[col]![row] = null;
      return;
    case "ReapAdded":
      state.reapBar = event.reapBar;
      return;
    case "GridExpanded":
      state.grid = emptyGrid(event.cols, event.rows).map((column, col) =>
        column.map((_, row) => state.grid[col]?.[row] ?? null),
      );
      state.reapBar = event.reapBar;
      return;
    case "LineWon":
      return addWin(spin, event, event.line, 1);
    case "WaysWon":
      return addWin(spin, event, null, event.ways);
    case "SpinSettled":
      spin.win = event.win;
      state.round!.win += event.win;
      return;
    case "ModeExited":
      state.mode = "BASE";
      state.freeSpins = null;
      state.reapBar = 0;
      return;
    case "RoundEnded":
      state.round!.win = event.win;
      state.round!.ended = true;
      state.balance = event.balance;
      return;
    case "CardAdded":
    case "CardRemoved":
    case "JokerAdded":
    case "JokerRemoved":
    case "BonusActivated":
    case "BonusDeactivated":
    case "SpellCast":
    case "JokerTriggered":
    case "TagThresholdDiscovered":
    case "SpellTypeDiscovered":
    case "TagPatternDiscovered":
      return applyWandEvent((state.wand ??= copyWandState(EMPTY_WAND)), event);
    case "TriggerSuppressed":
    case "WildsRolled":
      return;
    default:
      return event satisfies never;
  }
}

function newSpin(spin: number): Spin {
  return {
    spin,
    tarotColumns: [],
    feature: null,
    chosen: null,
    anchors: [],
    box: null,
    covers: [],
    clusters: [],
    slashes: null,
    wins: [],
    multiplier: 1,
    win: null,
  };
}

function copyPosition({ col, row }: Position): Position {
  return { col, row };
}

function landColumn(state: State, col: number, symbols: readonly string[], isLocked: boolean): void {
  const { covers } = state.spin!;
  state.grid[col] = symbols.map((symbolId, row) => {
    const cell = { col, row, symbolId, isLocked };
    return covers.some((cover) => samePosition(cover, cell)) ? { ...cell, mysteryMask: true } : cell;
  });
}

function place(state: State, { col, row }: Position, symbolId: string): void {
  state.grid[col]![row] = { col, row, symbolId, isLocked: false };
}

function uncover(state: State, position: Position): void {
  state.spin!.covers = state.spin!.covers.filter((cover) => !samePosition(cover, position));
  delete state.grid[position.col]![position.row]?.mysteryMask;
}

function addWin(spin: Spin, win: LineWon | WaysWon, paylineIndex: number | null, ways: number): void {
  const { symbol, count: matchCount, payout } = win;
  spin.wins.push({ paylineIndex, symbol, matchCount, ways, payout, cells: win.cells.map(copyPosition) });
}
