import type { EventOf, SpellCast } from "../../engine/events/types.ts";
import { counted, formatEffect, formatNumber } from "../../engine/events/wording.ts";
import { castSteps } from "./cast-steps.ts";
import type { Explanation, Setting } from "./explanation.ts";

export function whyThisCast(cast: SpellCast, { config, turn }: Setting): Explanation {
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
  { joker: id, message, effect }: EventOf<"JokerTriggered">,
  { config }: Setting,
): Explanation {
  const joker = config.wand?.jokers.find((other) => other.id === id);
  const fired = `${joker?.name ?? id} fires for ${formatEffect(effect)}: “${message}”`;
  return { text: joker ? `${fired} Its rule: ${joker.description}` : fired };
}
