import type { Logged } from "../../define/index.ts";
import { FieldError, hasBit, quote, type Before, type CheckPossible } from "../../define/raw.ts";
import type { LineWon } from "../../kit/index.ts";
import type { TarotConfig } from "./config/fields.ts";
import { symbolOf } from "./config/symbols.ts";
import { checkGrowth } from "./death/events.ts";
import type { TarotLanded, TarotRemoved } from "./events.ts";
import { checkBox } from "./lovers/events.ts";

/** Refuses what no tarot slot could have led to, beyond what the declarations rule out. */
export const POSSIBLE = new Map(
  Object.entries({
    RoundStarted: ({ buy }: Fields) => notInTheSlot("buy", buy),
    ReelLanded: ({ stop }: Fields) => notInTheSlot("stop", stop),
    WaysWon: ({ tumbleMultiplier }: Fields) => notInTheSlot("tumbleMultiplier", tumbleMultiplier),
    LineWon({ line, wildMultiplier, tumbleMultiplier }: Logged<typeof LineWon>, _: unknown, config: TarotConfig) {
      notInTheSlot("wildMultiplier", wildMultiplier);
      notInTheSlot("tumbleMultiplier", tumbleMultiplier);
      if (line >= config.paylines.length) throw new FieldError(["line"], `the config has no line ${line}.`);
    },
    TarotLanded({ tarotType }: Logged<typeof TarotLanded>, _: unknown, config: TarotConfig) {
      if (symbolOf(config, tarotType)!.tier === "TAROT") return;
      throw new FieldError(["tarotType"], `${quote(tarotType)} is not a tarot in this log's config.`);
    },
    TarotRemoved({ col }: Logged<typeof TarotRemoved>, before: Before) {
      if (hasBit(before.tallColumns, col)) return;
      throw new FieldError(["col"], `no tarot stands on column ${col}.`);
    },
    BoxFormed: checkBox,
    GridExpanded: checkGrowth,
  }),
) as ReadonlyMap<string, CheckPossible>;

type Fields = Readonly<Record<string, unknown>>;

/** For the fields of the kernel's and the kit's events that only other games fill. */
function notInTheSlot(field: string, value: unknown): void {
  if (value !== undefined) throw new FieldError([field], "the tarot slot has no such field.");
}
