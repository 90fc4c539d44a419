import { isA, type State } from "../../define/index.ts";
import { placeOn, stripOf, type TracedWrite } from "../../define/raw-view.ts";
import { BASE_MODE, counted, samePosition, type AnyConfig } from "../../define/raw.ts";
import { SymbolsFell } from "../tumbles.ts";
import { asA } from "./declared.ts";

interface Origin {
  /** The writes from the one that brought the symbol in. Those before it are of other symbols. */
  readonly writes: readonly TracedWrite[];
  /** On its strip. */
  readonly place: number;
  readonly words: string;
}

/** Where on a strip the symbol at the end of a lineage is from, if it is from one. */
export function originOf(
  lineage: readonly TracedWrite[],
  stateAt: (seq: number) => State,
  config: AnyConfig,
): Origin | undefined {
  const isNew = ({ event, from, before, after }: TracedWrite): boolean =>
    !from && (before?.symbolId !== after?.symbolId || isA(SymbolsFell, event));
  const first = lineage.findLastIndex(isNew);
  const entry = lineage[first];
  const place = entry?.after ? placeOf(entry, stateAt(entry.event.seq), config) : undefined;
  if (!entry || place === undefined) return undefined;
  const writes = lineage.slice(first);
  const tumble = asA(SymbolsFell, entry.event)?.tumble;
  const came = tumble ? `came in with tumble ${tumble}` : "landed with the reel";
  const rows = writes.at(-1)!.at.row - entry.at.row;
  const fell = rows > 0 ? `, and has since fallen ${counted(rows, "row")}` : "";
  return { writes, place, words: `It is place ${place} on the strip of column ${entry.at.col}. It ${came}${fell}.` };
}

function placeOf({ event, at }: TracedWrite, { mode }: State, config: AnyConfig): number | undefined {
  const fell = asA(SymbolsFell, event);
  // A game's own event of this name may have no places.
  if (fell) return fell.places?.[fell.cells.findIndex((cell) => samePosition(cell, at))];
  if (event.type !== "ReelLanded") return undefined;
  const strip = stripOf(config, event, mode === BASE_MODE);
  return strip && placeOn(strip, event.stop! + at.row);
}
