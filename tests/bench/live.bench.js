import { once } from "node:events";
import { createServer } from "node:net";
import { setImmediate } from "node:timers/promises";
import { createGame } from "../../dist/engine/index.js";
import { connectStudio } from "../../dist/engine/live/node.js";
import { percentile, report } from "./measure.js";

const ROUNDS = 100;
const WARM_SLICES = 10;
const SLICES = 60;

// A port that was free a moment ago.
const server = createServer();
await once(server.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${server.address().port}`;
await once(server.close(), "close");

/** In µs of CPU a round. The event loop turns after each, so the link's own work is counted. */
async function cost(game) {
  const before = process.cpuUsage();
  for (let round = 0; round < ROUNDS; round++) {
    game.playRound();
    await setImmediate();
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / ROUNDS;
}

const [alone, linked] = [createGame({ balance: 1e9 }), createGame({ balance: 1e9 })];
const link = connectStudio(linked, { url });
const added = [];
for (let slice = 0; slice < WARM_SLICES + SLICES; slice++) added.push((await cost(linked)) - (await cost(alone)));
await link.close();
report("what a link adds to a round, with no studio", percentile(added.slice(WARM_SLICES), 0.5), "µs", { under: 20 });
