import { event, field } from "../../../define/index.ts";
import { step } from "../../../define/raw.ts";
import { Chosen } from "../events.ts";

export const LowChosen = event("LowChosen", {
  fields: { symbol: field.nullable(field.symbol()), found: field.whole(), limit: field.whole() },
  does: [Chosen.set("symbol")],
  says: "{symbol}: {found} found, up to {limit} convert",
  words: (e) => (e.symbol === null ? "no LOW to convert" : `${e.symbol}: ${e.found} found, up to ${e.limit} convert`),
  cues: [step("choose low", "choose", "Feature", 600)],
});
