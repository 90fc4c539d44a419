// The reel game's rules, in a player's words.
import { defineView } from "../../define/index.ts";
import { counted } from "../../define/raw.ts";
import { paysByCount } from "../../kit/raw-view.ts";
import type { ReelsConfig } from "./config.ts";
import type { reels } from "./game.ts";

function onFreeSpins({ freeSpins, symbols, rows, strips }: ReelsConfig): string[] {
  if (!freeSpins) return [];
  const awards = paysByCount(freeSpins.awards, rows * strips.base.length).toReversed();
  const hasScatter = symbols.some(({ role }) => role === "scatter") && awards.length > 0;
  return [
    hasScatter
      ? awards
          .map(
            ({ count, pay }) =>
              `${count === "1" ? "1 scatter awards" : `${count} scatters award`} ${counted(pay, "spin")}.`,
          )
          .join(" ")
      : "",
    freeSpins.multiplier > 1 ? `Every win in them pays ×${freeSpins.multiplier}.` : "",
    hasScatter && freeSpins.retrigger ? "Scatters in a free spin award as many again." : "",
  ];
}

function onTumbles({ tumble }: ReelsConfig): string[] {
  if (!tumble) return [];
  const factors = tumble.multipliers?.map((factor) => `×${factor}`);
  return [
    "Winning symbols burst, the rest fall, and new ones come from above, until nothing wins.",
    factors ? `A spin's first win and those after it pay ${factors.join(", ")}. The last holds for any more.` : "",
  ];
}

export const reelsRulesView = defineView<typeof reels>({ rules: { FREE_SPINS: onFreeSpins, Tumbles: onTumbles } });
