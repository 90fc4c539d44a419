// The game is the three files that this one reads. Edit those, and save.
import { reelsFrom } from "arcana-engine/games";
import config from "./config.json" with { type: "json" };
import paytable from "./paytable.csv?raw";
import strips from "./strips.csv?raw";

export default reelsFrom({
  id: "my-reels",
  version: "1.0.0",
  title: "My Reels",
  config,
  sheets: { "paytable.csv": paytable, "strips.csv": strips },
});
