// The state and scene at random positions of a long replay, as the studio computes them. `long-replay` adds the page.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { DEFAULT_GAME } from "../../dist/engine/games/built-in.js";
import { lookOf } from "../../dist/engine/games/built-in-views.js";
import { newHeader } from "../../dist/engine/log/log.js";
import { RNG } from "../../dist/engine/rules/rng.js";
import { Table } from "../../dist/engine/rules/table.js";
import { sceneAt } from "../../dist/engine/view/index.js";
import { percentile, report } from "./measure.js";

const SEEKS = 1_000;

const source = async (path) =>
  (await runnerImport(fileURLToPath(new URL(`../../studio/${path}`, import.meta.url)))).module;
const { Replay } = await source("playback/replay.ts");
const { Playback } = await source("playback/playback.ts");

function* turnsUpTo(header, events) {
  const table = new Table(DEFAULT_GAME, header.config, header.start);
  for (let round = 1; table.position < events; round++)
    yield table.run({ type: "PlayRound", seed: 1, round, betPerLine: 1 });
}

for (const events of [100_000, 1_000_000]) {
  const header = newHeader(DEFAULT_GAME, DEFAULT_GAME.config, { balance: 1e9 });
  const playback = new Playback(new Replay(header).append(turnsUpTo(header, events)));
  const rng = new RNG(1);
  const times = Array.from({ length: SEEKS }, () => {
    const start = performance.now();
    const moment = playback.momentAt(playback.atPosition(rng.nextFloat() * events));
    sceneAt(moment, lookOf(moment.vocabulary));
    return performance.now() - start;
  });
  const note = `median ${percentile(times, 0.5).toFixed(1)}, worst ${percentile(times, 1).toFixed(0)}`;
  report(`${events.toLocaleString("en-US")}: state and scene, 95th percentile`, percentile(times, 0.95), "ms", {
    under: 16,
    note,
  });
}
