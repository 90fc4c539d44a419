import { event, field } from "../../../define/index.ts";
import { LIMITS, step } from "../../../define/raw.ts";

const perColumn = field.list(field.whole(), { max: LIMITS.side });

export const WildsRolled = event("WildsRolled", {
  fields: { rolled: perColumn, granted: perColumn },
  says: "wilds: {rolled} rolled, {granted} granted",
  words: (e) => `wilds: ${e.rolled.join("+")} rolled, ${e.granted.join("+")} granted`,
  cues: [step("roll wilds", "choose", "Feature", 600)],
});
