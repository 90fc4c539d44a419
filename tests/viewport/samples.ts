// One round of each kind of game that a user writes, as its log.
import { createGame, extendConfig } from "arcana-engine";
import chariot from "../../docs/examples/chariot/arcana.game.ts";
import holdAndWin from "../../docs/examples/hold-and-win/arcana.game.ts";
import chariotView from "../../docs/examples/chariot/arcana.view.ts";
import holdAndWinView from "../../docs/examples/hold-and-win/arcana.view.ts";
import { everything } from "./everything.ts";
import { stagesOf } from "./stage.ts";

function logOf(game, config, force) {
  const table = createGame({ game, config: extendConfig(game, config), seed: 3 });
  table.playRound({ force });
  return table.log;
}

/** Wilds walk off the grid from columns 0 and 1, and fill the meter. */
export const chariotLog = () =>
  logOf(
    chariot,
    { features: { chariot: { spins: 2, goal: 2, award: 1 } } },
    { tarots: [{ tarotType: "T_CHARIOT", columns: [0, 1] }] },
  );

/** The first respin fills the grid. */
export const jackpotLog = () =>
  logOf(holdAndWin, { features: { respins: { coinChance: 1000 } } }, { feature: "RESPINS" });

export const everythingLog = (heights = [3, 4, 5, 4, 3]) => logOf(everything(heights), {});

/** Each with its view, ready to be drawn. The other templates are the built-in games' presets. */
export const SAMPLES = {
  chariot: () => stagesOf(chariotLog(), { view: chariotView }),
  "hold and win": () => stagesOf(jackpotLog(), { view: holdAndWinView }),
  everything: () => stagesOf(everythingLog()),
};
