import { castDraft } from "immer";
import type { AnyConfig } from "../declare/config.ts";
import { formatPosition, heightsOf } from "../declare/position.ts";
import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { InputError } from "../input/errors.ts";
import { sameJson } from "../input/same-json.ts";
import type { AnyHeader } from "../log/header.ts";
import { newHeader } from "../log/log.ts";
import { readLog } from "../log/read.ts";
import { verifyLog } from "../log/verify.ts";
import { writeLog } from "../log/write.ts";
import type { PlayRound } from "../rules/commands.ts";
import type { Draw } from "../rules/forcing.ts";
import { vocabularyFor, type Ruleset } from "../rules/ruleset.ts";
import type { RawSpin } from "../rules/spin.ts";
import { Table } from "../rules/table.ts";
import { applyEvent } from "../state/evolve.ts";
import { initialState, type Start, type StateCell } from "../state/state.ts";
import { inline } from "./literal.ts";
import { withoutOutside } from "./outside.ts";
import { stoppedAfter } from "./time-limit.ts";

/** A round as it was first played. */
export interface Played {
  readonly command: PlayRound;
  readonly events: Turn;
  readonly draws: readonly Draw[];
  /** The rules' own board, at each SpinSettled. */
  readonly boards: readonly Cells[];
}

/** What a game failed to keep. */
export interface Breach {
  readonly lines: readonly string[];
  /** The event to open the replay at, unless the log does not open. */
  readonly at?: AnyEvent | undefined;
}

/** `[col][row]`, each in words. */
type Cells = readonly (readonly string[])[];

/** Plays rounds of one game and config in every way that must agree. Each starts from the same `start`. */
export class Prover {
  readonly header: AnyHeader;
  readonly vocabulary: Vocabulary;
  readonly seconds: number;
  private readonly game: Ruleset;

  /** These two have played every round so far. */
  private readonly used: Table;
  private readonly unrecorded: RawSpin;

  /** A round that takes more than `seconds` is stopped. */
  constructor(game: Ruleset, config: AnyConfig, start: Start, seconds: number) {
    this.game = game;
    this.seconds = seconds;
    this.header = newHeader(game, config, start);
    this.vocabulary = vocabularyFor(game, config);
    this.used = this.newTable();
    this.unrecorded = this.newTable().spin;
  }

  /** Like `breachOf`, it throws what the rules throw, an OutsideCall, and Endless. */
  play(command: PlayRound): Played {
    const table = this.newTable();
    const [draws, boards]: [Draw[], Cells[]] = [[], []];
    table.spin.onSettled = () => boards.push(cellsOn(table.spin));
    const events = this.watch(table.spin, () => table.run(command, (draw) => draws.push(draw)));
    return { command, events, draws, boards };
  }

  /** Plays on from a command's round, unrecorded and unforced. Gives the first of `count` that triggers a feature. */
  seek(feature: string, command: PlayRound, count: number, onRound: (round: number) => void): number | undefined {
    return this.watch(this.unrecorded, () => {
      for (let { round } = command; round < command.round + count; round++) {
        onRound(round);
        this.winOf({ ...command, round, force: undefined });
        if (this.unrecorded.triggered.includes(feature)) return round;
      }
      return undefined;
    });
  }

  breachOf(played: Played): Breach | undefined {
    const table = this.newTable();
    const again = this.watch(table.spin, () => table.run(played.command));
    return (
      this.difference(played, again, "Played twice, it gives different events.") ??
      this.afterOthers(played) ??
      this.withoutRecord(played) ??
      this.unreadable(played) ??
      this.offBoard(played)
    );
  }

  afterOthers(played: Played): Breach | undefined {
    const again = this.watch(this.used.spin, () => this.used.preview(played.command));
    return this.difference(played, again, "Played after other rounds, it gives different events.");
  }

  private newTable(): Table {
    return new Table(this.game, this.header.config, this.header.start);
  }

  private watch<Result>(spin: RawSpin, work: () => Result): Result {
    // The limit is the inner one, as stopping skips every `finally` within it.
    return withoutOutside(() => stoppedAfter(this.seconds, work, () => placeOf(spin)));
  }

  private winOf({ seed, round, betPerLine, buy = false, force }: PlayRound): number {
    const spin = this.unrecorded;
    Object.assign(spin, { seed, betPerLine, bought: buy, forcing: force && spin.forcingOf(force) });
    try {
      return spin.play(round);
    } catch (error) {
      throw spin.blame(error);
    }
  }

  private difference({ events }: Played, again: Turn, what: string): Breach | undefined {
    const at = events.findIndex((event, index) => !sameJson(event, again[index]));
    if (at < 0) return undefined;
    const advice = "Take all chance from spin.draws, and keep nothing in a variable that outlives a round.";
    return { lines: [what, `  first: ${inline(events[at])}`, `  then:  ${inline(again[at])}`, advice], at: events[at] };
  }

  private withoutRecord({ command, events }: Played): Breach | undefined {
    const win = this.watch(this.unrecorded, () => this.winOf(command));
    const ended = events.at(-1)!;
    if (ended.type !== "RoundEnded" || ended.win === win) return undefined;
    const what = `It wins ${ended.win} where it is recorded, and ${win} where it is not, as in a simulation.`;
    return { lines: [what, "Decide nothing by a cause: unrecorded, there is none."], at: ended };
  }

  private unreadable({ events }: Played): Breach | undefined {
    try {
      const log = readLog(writeLog({ header: this.header, events }), "log");
      const verdict = stoppedAfter(this.seconds, () => verifyLog(log, this.game));
      if (verdict.ok) return undefined;
      const { recorded, expected, refusal } = verdict;
      const sides = [`  log:   ${inline(recorded)}`, `  rules: ${refusal ?? inline(expected)}`];
      return { lines: ["Written and read back, its log does not verify.", ...sides], at: recorded };
    } catch (error) {
      if (error instanceof InputError) return { lines: ["Its log does not read back.", `  ${error.message}`] };
      throw error;
    }
  }

  private offBoard({ events, boards }: Played): Breach | undefined {
    const state = castDraft(initialState(this.header.start, this.vocabulary));
    let spin = 0;
    for (const event of events) {
      applyEvent(state, event, this.vocabulary);
      if (event.type !== "SpinSettled") continue;
      const reduced = state.grid.map((column) => column.map(inWords));
      const cells = differingCells(boards[spin]!, reduced);
      const what = `As spin ${spin++} is settled, the rules' board is not the grid that its events give.`;
      if (cells.length > 0) return { lines: [what, ...cells], at: event };
    }
    return undefined;
  }
}

/** How far a round has come, as in "spin 2, in RESPINS, after CoinsHeld". */
function placeOf({ number, feature, log }: RawSpin): string {
  const last = log?.events.at(-1);
  return [`spin ${number}`, feature && `in ${feature.id}`, last && `after ${last.type}`].filter(Boolean).join(", ");
}

function cellsOn({ board, grid }: RawSpin): Cells {
  return heightsOf(grid).map((height, col) =>
    Array.from({ length: height }, (_, row) => {
      const symbolId = board.symbolAt({ col, row });
      return inWords(symbolId === null ? null : { ...grid.extras.get(grid.cellAt(col, row)), symbolId });
    }),
  );
}

function inWords(cell: (Pick<StateCell, "symbolId" | "values"> & { readonly held?: boolean }) | null): string {
  if (!cell) return "empty";
  const values = Object.entries(cell.values ?? {}).map(([name, value]) => `${name} ${inline(value)}`);
  return [cell.symbolId, ...(cell.held ? ["held"] : []), ...values.sort()].join(", ");
}

function differingCells(board: Cells, reduced: Cells): string[] {
  const [heights, reducedHeights] = [board, reduced].map((cells) => cells.map(({ length }) => length).join(", "));
  if (heights !== reducedHeights) return [`  columns: ${heights} on the board; ${reducedHeights} by the events`];
  return board.flatMap((column, col) =>
    column.flatMap((cell, row) => {
      const other = reduced[col]![row];
      return cell === other ? [] : [`  ${formatPosition({ col, row })}: ${cell} on the board; ${other} by the events`];
    }),
  );
}
