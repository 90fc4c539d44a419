import { defineCase, type Occasion } from "../../../define/index.ts";
import { LineWon } from "../../../kit/index.ts";
import type { TarotConfig } from "../config/fields.ts";
import { payOf, SHORTEST_RUN, symbolOf } from "../config/symbols.ts";
import { tarotOf } from "../constants.ts";
import { TriggerSuppressed } from "../events.ts";
import { rulebookOf } from "./rulebook.ts";

function wildOf(config: TarotConfig): string {
  return config.symbols[rulebookOf(config).wild]!.id;
}

/** How many WILDs a payline starts with. */
function leadingWilds(line: number, { config, before }: Occasion<TarotConfig>): number {
  const ids = config.paylines[line]!.map((row, col) => before.grid[col]?.[row]?.symbolId);
  return [...ids, undefined].findIndex((id) => id !== wildOf(config));
}

export const cases = [
  defineCase({
    name: "one feature outranks another",
    on: TriggerSuppressed,
    when: ({ reason }) => reason === "priority",
    // That takes four tarot columns, and under the presets chance gives three.
    force: {
      tarots: [
        { tarotType: tarotOf("FOOL"), columns: [0, 1] },
        { tarotType: tarotOf("CUPS"), columns: [2, 3] },
      ],
    },
  }),
  defineCase({
    name: "a line's leading wilds pay more than the run after them",
    on: LineWon,
    when: ({ symbol, count, line }, { config }: Occasion<TarotConfig>) =>
      symbol === wildOf(config) && count < config.paylines[line]!.length,
  }),
  defineCase({
    name: "a line's leading wilds tie with the run after them",
    on: LineWon,
    when({ symbol, count, line }, occasion: Occasion<TarotConfig>) {
      const { config } = occasion;
      const pay = payOf(symbolOf(config, symbol)!, count);
      const ties = (wilds: number): boolean => payOf(symbolOf(config, wildOf(config))!, wilds) === pay;
      // The grid takes a while to work out, so it is asked for last.
      const lengths = [SHORTEST_RUN, SHORTEST_RUN + 1].filter((wilds) => wilds < count && ties(wilds));
      return symbol !== wildOf(config) && lengths.length > 0 && lengths.includes(leadingWilds(line, occasion));
    },
    sketch: ["aaab.", "aaab.", "aaab."],
  }),
];
