import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../../input/errors.ts";
import { needGame, usersGame, versionWarning } from "../../log/games.ts";
import { configChangeOf } from "../load/config.ts";
import { FileChecker, type CheckOrder } from "./check-files.ts";

const order = workerData as CheckOrder;
const project = order.rulesUrl === undefined ? undefined : ((await import(order.rulesUrl)) as { default: unknown });
const own = project && usersGame(project.default);
const warnings = new Set<string>();

const checker = new FileChecker(await configChangeOf(order.preset, order.sources), (header) => {
  const game = needGame(header, own);
  const warning = versionWarning(header, game);
  if (warning === undefined || warnings.has(warning)) return game;
  // The main thread takes over each file that is unreadable here, and gives the warning once for all.
  warnings.add(warning);
  throw new InputError(warning);
});

for await (const checked of checker.share(order)) parentPort!.postMessage(checked);
