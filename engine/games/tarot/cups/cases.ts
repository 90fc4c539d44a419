import { defineCase, type Occasion, type State } from "../../../define/index.ts";
import type { TarotConfig } from "../config/fields.ts";
import { LowChosen } from "./events.ts";

function countOf(id: string, { grid }: State): number {
  return grid.flat().filter((cell) => cell?.symbolId === id).length;
}

export const cases = [
  defineCase({
    name: "two lows tie as the most common",
    on: LowChosen,
    when: ({ symbol, found }, { config, before }: Occasion<TarotConfig>) =>
      found > 0 &&
      config.symbols.some(({ id, tier }) => tier === "LOW" && id !== symbol && countOf(id, before) === found),
  }),
  defineCase({
    name: "a tie goes to a low that comes later in the config",
    on: LowChosen,
    when: ({ symbol, found }, { config, before }: Occasion<TarotConfig>) =>
      found > 0 &&
      config.symbols.find(({ id, tier }) => tier === "LOW" && countOf(id, before) === found)?.id !== symbol,
  }),
  defineCase({ name: "it finds more than its limit", on: LowChosen, when: ({ found, limit }) => found > limit }),
];
