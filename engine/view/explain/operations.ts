import type { Operation, Scalar } from "../../declare/operations.ts";
import { locatorOf, readerOf } from "../../declare/places.ts";
import { formatPosition, formatSize, type Position } from "../../declare/position.ts";
import type { AnyEvent } from "../../events/types.ts";
import { counted, formatNumber, shortened } from "../../events/wording.ts";
import { sizeOfGrid } from "../../state/state.ts";
import { labelOf, wordOf } from "../scene/rest.ts";
import type { Line } from "../view.ts";
import type { AllFacts } from "./facts.ts";
import { winLines } from "./wins.ts";

const MOST_NAMED = 4;

/** What an event's operations did, a line for each that did anything, and then its wins. */
export function operationLines(event: AnyEvent, facts: AllFacts): Line[] {
  const { vocabulary, before, after } = facts;
  const { does } = vocabulary.kindOf(event);
  const wins = does.some(({ op }) => op === "win") ? after.spin!.wins.slice(before.spin!.wins.length) : [];
  return [
    ...does.flatMap((operation) => lineOf(operation, event, facts) ?? []),
    ...wins.flatMap((win) => winLines(win, event.seq, facts)),
  ];
}

function lineOf(operation: Operation, event: AnyEvent, { before, after }: AllFacts): Line | undefined {
  const size = sizeOfGrid(after.grid);
  const cells = "at" in operation && operation.at ? locatorOf(operation.at)(event, size) : [];
  const on = (label: string, detail = named(cells), lit = cells): Line | undefined =>
    cells.length > 0 ? { label, detail, cells: lit } : undefined;
  const words = (operand: Parameters<typeof readerOf>[0]): string =>
    shortened([readerOf<Scalar | Scalar[]>(operand)(event)].flat().map(wordOf).join(", "), 60);
  switch (operation.op) {
    case "place":
    case "land":
      return on(`${operation.op}s ${operation.tall ? "a tall " : ""}${words(operation.symbol)}`);
    case "clear":
      return on("empties");
    case "hold":
      return on("holds");
    case "release":
      return on("releases");
    case "move": {
      const to = locatorOf(operation.to)(event, size);
      return on(`moves ${named(cells)}`, cells.length > MOST_NAMED ? "" : `→ ${named(to)}`, [...cells, ...to]);
    }
    case "attach":
      return on(`${operation.name}: ${words(operation.value)}`);
    case "mark":
      return on(`puts ${labelOf(operation.of)}${operation.value ? ` (${words(operation.value)})` : ""} on`);
    case "unmark":
      return on(`lifts ${labelOf(operation.of)} from`);
    case "resize":
      return change("the grid", formatSize(sizeOfGrid(before.grid)), formatSize(size));
    case "meter": {
      const { name } = operation.of;
      const { value, goal } = after.meters[name]!;
      const of = goal === null ? "" : ` of ${formatNumber(goal)}`;
      return change(labelOf(operation.of), formatNumber(before.meters[name]?.value ?? 0), formatNumber(value) + of);
    }
    case "value": {
      const { name } = operation.of;
      return change(labelOf(operation.of), wordOf(before.values[name] ?? null), wordOf(after.values[name] ?? null));
    }
    case "spinsLeft":
      return after.freeSpins ? change("spins left", `${before.freeSpins!.left}`, `${after.freeSpins.left}`) : undefined;
    case "win":
      return undefined;
  }
}

function change(label: string, from: string, to: string): Line {
  return { label, detail: from === to ? `stays ${to}` : `${from} → ${to}` };
}

function named(cells: readonly Position[]): string {
  return cells.length > MOST_NAMED ? counted(cells.length, "cell") : cells.map(formatPosition).join(" ");
}
