import type { KnownEvent } from "../../events/types.ts";
import { counted, formatEffect, formatNumber } from "../../events/wording.ts";
import type { Explanation } from "../view.ts";
import { castSteps } from "./cast-steps.ts";
import type { AllFacts } from "./facts.ts";

export function whyThisCast(cast: KnownEvent<"SpellCast">, { config, turn }: AllFacts): Explanation {
  const tags = Object.entries(cast.tagAnalysis.tagCounts).map(([tag, count]) => `${count} ${tag}`);
  const steps = castSteps(turn, cast, config.wand?.jokers ?? []);
  return {
    text: `This is a ${cast.spellType} of ${counted(cast.actions.length, "winning symbol")}, with ${tags.join(", ") || "no tags"}. Flat bonuses add, multipliers multiply, and the result is rounded down once.`,
    lines: steps.map(({ label, term, total }, at) => ({
      label,
      detail: at === 0 || at === steps.length - 1 ? term : `${term} → ${formatNumber(total)}`,
    })),
  };
}

export function whyThisJoker(
  { joker: id, message, effect }: KnownEvent<"JokerTriggered">,
  { config }: AllFacts,
): Explanation {
  const joker = config.wand?.jokers.find((other) => other.id === id);
  const fired = `${joker?.name ?? id} fires for ${formatEffect(effect)}: “${message}”`;
  return { text: joker ? `${fired} Its rule: ${joker.description}` : fired };
}
