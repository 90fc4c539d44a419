import { isA, type State } from "../../define/index.ts";
import { FieldError, quote } from "../../define/raw.ts";
import { LineWon } from "../../kit/index.ts";
import type { TarotConfig } from "./config/fields.ts";
import { symbolOf } from "./config/symbols.ts";
import { checkGrowth, GridExpanded } from "./death/events.ts";
import { TarotLanded, TarotRemoved } from "./events.ts";
import { BoxFormed, checkBox } from "./lovers/events.ts";

/** Fields of the kernel's and the kit's events that only other games fill. */
const NOT_IN_THE_SLOT: Readonly<Record<string, readonly string[]>> = {
  RoundStarted: ["buy"],
  ReelLanded: ["stop"],
  LineWon: ["wildMultiplier", "tumbleMultiplier"],
  WaysWon: ["tumbleMultiplier"],
};

/** Refuses what no tarot slot could have led to, beyond what the declarations rule out. */
export function checkPossible(event: { readonly type: string }, before: State, config: TarotConfig): void {
  const stray = NOT_IN_THE_SLOT[event.type]?.find((key) => key in event);
  if (stray !== undefined) throw new FieldError([stray], "the tarot slot has no such field.");
  if (isA(TarotLanded, event) && symbolOf(config, event.tarotType)!.tier !== "TAROT") {
    throw new FieldError(["tarotType"], `${quote(event.tarotType)} is not a tarot in this log's config.`);
  }
  if (isA(TarotRemoved, event) && !before.grid[event.col]!.every((cell) => cell?.tall)) {
    throw new FieldError(["col"], `no tarot stands on column ${event.col}.`);
  }
  if (isA(LineWon, event) && event.line >= config.paylines.length) {
    throw new FieldError(["line"], `the config has no line ${event.line}.`);
  }
  if (isA(BoxFormed, event)) checkBox(event);
  if (isA(GridExpanded, event)) checkGrowth(event, before);
}
