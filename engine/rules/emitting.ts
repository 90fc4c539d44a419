// How a user's rule changes the board: checked, so that whatever is recorded can be read again.
import type { EventDeclaration } from "../declare/event.ts";
import { heightsOf, sizeOf, type Position } from "../declare/position.ts";
import { ReelLanded } from "../events/kernel.ts";
import type { EventKind } from "../events/kind.ts";
import { FieldError, quote } from "../input/errors.ts";
import { NONE } from "./grid.ts";
import type { Cause } from "./recorder.ts";
import type { RawSpin } from "./spin.ts";

export function emitOn(spin: RawSpin, event: EventDeclaration, fields: object, cause: Cause): Cause {
  const { log, board } = spin;
  const kind = spin.vocabulary.kinds.get(event?.type);
  if (!kind) throw new RangeError(`the event ${event?.type} is not among the events of the game or its features.`);
  try {
    if (spin.awaitsFirstSpin && kind.needsSpin(fields, spin.grid)) {
      throw new FieldError([], "this cannot happen before a bought round's first spin.");
    }
    const checked = log && checkedEvent(spin, kind, fields, cause);
    kind.perform(fields, board);
    spin.watcher?.emitted?.(event.type);
    return checked && log.add(checked);
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    // As bad input it would be laid to a config or a force, and lose the way to the rule's line.
    throw new RangeError(`${event.type}: ${error.message}`, { cause: error });
  }
}

function checkedEvent(
  { log, grid }: RawSpin,
  kind: EventKind,
  fields: object,
  cause: Cause,
): { seq: number; type: string } {
  const { first, next: seq } = log!;
  if (!(Number.isInteger(cause) && cause! >= first && cause! < seq)) {
    throw new FieldError(["cause"], `must be an earlier event of this round, as emit gives it, not ${quote(cause)}.`);
  }
  const checked = kind.check({ ...fields, seq, type: kind.declaration.type, cause }) as { seq: number; type: string };
  kind.cellsOf(checked, sizeOf(heightsOf(grid)));
  // A copy, as the rule may go on to change its lists, and the game will freeze the event.
  return JSON.parse(JSON.stringify(checked)) as typeof checked;
}

export function landOn(spin: RawSpin, symbolFor: (cell: Position) => string): void {
  const { grid, board, forcing, log, ids } = spin;
  const { extras } = grid;
  const cells = extras.size > 0 ? board.cells.filter((cell) => !board.isHeld(cell)) : board.cells;
  if (forcing) forcing.isLanding = true;
  const drawn = cells.map((cell) => {
    if (forcing) forcing.subject = cell;
    return board.indexOf(symbolFor(cell));
  });
  if (drawn.includes(NONE)) throw new RangeError("a symbol must land on every cell, not null.");
  forcing?.endLanding();
  const forced = forcing?.takeGrid(grid)?.symbols;
  for (let at = 0; at < cells.length; at++) {
    const { col, row } = cells[at]!;
    grid.symbols[grid.cellAt(col, row)] = forced ? forced[col]![row]! : drawn[at]!;
    if (extras.size > 0) extras.delete(grid.cellAt(col, row));
  }
  for (let col = 0; log && col < grid.cols; col++) {
    const symbols = Array.from({ length: grid.heightOf(col) }, (_, row) => ids[grid.symbols[grid.cellAt(col, row)]!]!);
    log.note(ReelLanded, spin.started, { col, symbols });
  }
}
