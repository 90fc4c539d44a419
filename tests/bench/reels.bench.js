import { reelsRules as game } from "../../dist/engine/games/reels/game.js";
import { report, timeCommand } from "./measure.js";
import { reportPresets } from "./speed.js";

await reportPresets(game, { classic: 0.9, cascade: 0.25, clusters: 0.08 });

const { base } = game.config.strips;
const strips = { base: base.map((strip) => Array.from({ length: 200 }, (_, stop) => strip[stop % strip.length])) };
const exact = timeCommand("rtp", "--preset", "classic", "--config", JSON.stringify({ strips }));
report("rtp, exact, on strips of 200 stops", exact.seconds, "s", { under: 1 });
