import type { Draft, FormHints } from "../../../define/raw.ts";
import { COLS } from "../constants.ts";
import type { TarotConfig } from "./fields.ts";
import { SHORTEST_RUN } from "./symbols.ts";

const NOT_EDITED = ["pools", "symbols.isTarot", "symbols.filename"];

export const FORM_HINTS: FormHints = {
  labels: { two: "Two columns", threeOrMore: "Three or more", baseWeight: "Weight", symbols: "Paytable and weights" },
  runs: { key: "payValues", shortest: SHORTEST_RUN, usual: COLS },
  newSymbol: { tier: "LOW", baseWeight: 1, payValues: [0, 0, 5, 10, 25] },
  share: {
    key: "baseWeight",
    about: "A share is of the reels' cells, or for a tarot, of the tarots that land.",
    of({ tier, baseWeight }, { symbols }) {
      const rivals = symbols.filter((other) => (other.tier === "TAROT") === (tier === "TAROT"));
      return Number(baseWeight) / rivals.reduce((sum, rival) => sum + Number(rival.baseWeight), 0);
    },
  },
  hides: (path, { wand }) => NOT_EDITED.includes(path) || (path === "symbols.tags" && !wand),
  noteOn(path, { paySystem, tarots }: Draft & Partial<Pick<TarotConfig, "tarots">>) {
    if (path === "symbols") return "pays are in line bets";
    if (path === "paylines") return paySystem === "lines" ? undefined : "not used, as this config pays on ways";
    const isOn = tarots?.priority.some((id) => path === `features.${id.toLowerCase()}`);
    return path.startsWith("features.") && !isOn ? "off" : undefined;
  },
};
