import type { Position, State } from "../../define/index.ts";
import { symbolAt, type Vocabulary } from "../../define/raw-view.ts";

/** The cells of the spin's wins, without those of a win that has burst: other symbols stand there now. */
export function standingWinners(state: State, vocabulary: Vocabulary): Position[] {
  const isWild = (id: string): boolean => vocabulary.symbolOf(id)?.role === "wild";
  return (state.spin?.wins ?? []).flatMap(({ cells, symbol }) => {
    const ids = cells.map((cell) => symbolAt(state, cell) ?? "");
    return symbol === null || ids.every((id) => id === symbol || isWild(id)) ? cells : [];
  });
}
