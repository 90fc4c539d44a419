import { defineView, type Explanation } from "../../../define/index.ts";
import { formatPosition } from "../../../define/raw.ts";
import { conversion } from "../explain.ts";
import type { Tarot } from "../game.ts";
import type { LowChosen } from "../named-events.ts";
import { gameStateOf } from "../state.ts";
import { orderOf, verdict, type Criterion, type SlotFacts } from "../verdict.ts";

function whyThisLow({ symbol, limit }: LowChosen, { config, before }: SlotFacts): Explanation {
  const cells = gameStateOf(before)
    .grid.flat()
    .filter((cell) => cell !== null);
  const lows = config.symbols
    .filter(({ tier }) => tier === "LOW")
    .map(({ id }) => ({ id, cells: cells.filter(({ symbolId }) => symbolId === id) }))
    .filter((low) => low.cells.length > 0)
    .sort((a, b) => b.cells.length - a.cells.length);
  const chosen = lows.find(({ id }) => id === symbol);
  if (!chosen)
    return { text: `Cups looks for the most common LOW, and finds ${symbol ?? "none"}, so nothing is converted.` };
  const criteria: Criterion<typeof chosen>[] = [
    [(low) => -low.cells.length, "fewer"],
    [(low) => orderOf(low.cells[0]!), "as many, but appears later"],
  ];
  return {
    text: `Cups takes the most common LOW; of equals, the one that appears first. It took ${symbol}, and turns up to ${limit} of them into premiums, in position order.`,
    lines: lows.map((low) => ({
      label: `${low.cells.length} ${low.id}, from ${formatPosition(low.cells[0]!)}`,
      cells: low.cells,
      ...verdict(chosen, low, criteria),
    })),
  };
}

export const cupsExplained = defineView<Tarot>({
  explain: {
    LowChosen: whyThisLow,
    CellConverted: (e, facts) =>
      e.feature === "CUPS" ? `${conversion(e, facts)}, a premium drawn with equal odds.` : undefined,
  },
});
