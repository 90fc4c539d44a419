import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createGame, writeLog } from "../../dist/engine/index.js";
import { report, timeCommand } from "./measure.js";

const INVARIANT = `export default (events) => !events.some((e) => e.direction === "diagonal" && e.cells.length > 2);`;
const PORT = `import { readFileSync } from "node:fs";
import { createGame, writeLog } from "${new URL("../../dist/engine/index.js", import.meta.url)}";
const [header, ...commands] = readFileSync(0, "utf8").trim().split("\\n").map(JSON.parse);
const game = createGame({ config: header.config, balance: header.start.balance });
for (const { amount, seed, round, betPerLine, force } of commands) {
  if (amount) game.addCredits(amount);
  else game.setSeed(seed, round), game.playRound({ betPerLine, force });
}
process.stdout.write(writeLog(game.log));`;

const folder = mkdtempSync(join(tmpdir(), "arcana-bench-"));
const [logs, invariant, port] = ["logs", "invariant.mjs", "port.mjs"].map((name) => join(folder, name));

function time(name, under, ...args) {
  report(name, timeCommand(...args).seconds, "s", { under });
}

try {
  mkdirSync(logs);
  for (let seed = 1; seed <= 1_000; seed++) {
    const game = createGame({ seed });
    for (let round = 0; round < 3; round++) game.playRound();
    writeFileSync(join(logs, `${seed}.arcana.jsonl`), writeLog(game.log));
  }
  writeFileSync(invariant, INVARIANT);
  writeFileSync(port, PORT);
  time("check of 1,000 logs of three rounds", 5, "check", logs);
  time(
    "coverage of one, with --fill",
    undefined,
    "coverage",
    join(logs, "1.arcana.jsonl"),
    "--fill",
    join(folder, "fill"),
  );
  time("finding and shrinking a Death round", 10, "find", "--invariant", invariant, "--shrink");
  time("conform of a port on createGame", 30, "conform", "--", process.execPath, port);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
