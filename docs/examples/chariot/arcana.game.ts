import { tarot } from "arcana-engine/games";
import { chariot } from "./chariot.ts";

export default tarot.with(chariot, {
  id: "chariot",
  version: "1.0.0",
  title: "The Chariot",
  config: {
    symbols: [{ id: "T_CHARIOT", baseWeight: 3 }],
    tarots: { priority: ["DEATH", "PRIESTESS", "CHARIOT", "LOVERS", "FOOL", "CUPS"] },
  },
});
