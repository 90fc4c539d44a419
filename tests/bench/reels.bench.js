import { reelsRules as game } from "../../dist/engine/games/reels/game.js";
import { spinFor } from "../../dist/engine/simulation/play.js";
import { against, bareRate, perSecond, report, timeCommand } from "./measure.js";

const TARGETS = { classic: 0.9, cascade: 0.25, clusters: 0.08 };
/** At its target, each preset then takes about as long as the others. */
const roundsOf = (atLeast, ofBareLoop) => Math.round(atLeast * ofBareLoop);

for (const [name, atLeast] of Object.entries(TARGETS)) {
  const spin = spinFor({ game, config: game.presets[name], seed: 1, betPerLine: 1 });
  const play = (from, count) => {
    let win = 0;
    for (let round = from; round < from + count; round++) win += spin.play(round);
    return win;
  };
  const { ratio, rate } = against(play, roundsOf(atLeast, 100_000));
  report(`${name}, unrecorded`, ratio, "× bare", { atLeast, note: perSecond(rate) });
}

for (const [name, atLeast] of Object.entries(TARGETS)) {
  const rounds = roundsOf(atLeast, 50_000_000);
  const { seconds } = timeCommand("simulate", "--preset", name, "--rounds", String(rounds), "--workers", "1");
  report(`${name}, by simulate --workers 1`, rounds / seconds / bareRate(), "× bare", {
    atLeast,
    note: perSecond(rounds / seconds),
  });
}

const { base } = game.config.strips;
const strips = { base: base.map((strip) => Array.from({ length: 200 }, (_, stop) => strip[stop % strip.length])) };
const exact = timeCommand("rtp", "--preset", "classic", "--config", JSON.stringify({ strips }));
report("rtp, exact, on strips of 200 stops", exact.seconds, "s", { under: 1 });
