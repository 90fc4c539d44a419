// A game's speed as a multiple of the bare loop's, taken in both of the ways that its target holds for.
import { spinFor } from "../../dist/engine/simulation/play.js";
import { against, commandAgainst, perSecond, report } from "./measure.js";

/** At its target, each preset then takes about as long as the others. */
const roundsOf = (atLeast, ofBareLoop) => Math.round(atLeast * ofBareLoop);

/** What `against` takes: it plays rounds with no recorder and no watcher. */
export function unrecorded(game, config = game.config) {
  const spin = spinFor({ game, config, seed: 1, betPerLine: 1 });
  return (from, count) => {
    let win = 0;
    for (let round = from; round < from + count; round++) win += spin.play(round);
    return win;
  };
}

/** `targets` has the least multiple for each of a built-in game's presets. */
export async function reportPresets(game, targets) {
  for (const [name, atLeast] of Object.entries(targets)) {
    const { ratio, rate } = against(unrecorded(game, game.presets[name]), roundsOf(atLeast, 100_000));
    report(`${name}, unrecorded`, ratio, "× bare", { atLeast, note: perSecond(rate) });
  }
  for (const [name, atLeast] of Object.entries(targets)) {
    const rounds = roundsOf(atLeast, 100_000_000);
    const flags = ["--preset", name, "--rounds", String(rounds), "--workers", "1"];
    const { ratio, rate } = await commandAgainst(rounds, "simulate", ...flags);
    report(`${name}, by simulate --workers 1`, ratio, "× bare", { atLeast, note: perSecond(rate) });
  }
}
