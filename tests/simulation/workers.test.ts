import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { threadsOf } from "../../engine/cli/threads/workers.ts";
import { Pool, WorkerLost } from "../../engine/simulation/pool.ts";
import { simulate } from "../../engine/simulation/simulate.ts";
import { MAIN } from "../support/cli.ts";
import { playOf } from "./support.ts";

const WORKER = new URL("threads/worker.js", pathToFileURL(MAIN));

describe("a worker", () => {
  it.each([
    ["exits without a word", "process.exit(0)", "exit code 0"],
    ["throws", "throw new Error('out of cards')", "out of cards"],
  ])("that %s halfway fails the run", async (_, death, reason) => {
    const script = `import { parentPort } from "node:worker_threads";
      import "${WORKER}";
      parentPort.on("message", ({ span }) => { if (span.from > 5000) ${death}; });`;
    const pool = new Pool(2, threadsOf(new URL(`data:text/javascript,${encodeURIComponent(script)}`)));
    let played = 0;
    const run = simulate(pool, playOf(), { from: 1, count: 10_000 }, { onProgress: ({ rounds }) => (played = rounds) });
    await expect(run).rejects.toThrow(new WorkerLost(reason));
    expect(played).toBeLessThan(10_000);
  });

  it("loads neither zod nor RxJS", () => {
    const files = new Set([WORKER.href]);
    const packages = new Set<string>();
    for (const file of files) {
      for (const [, name] of readFileSync(new URL(file), "utf8").matchAll(/^(?:import|export) .*from "(.+)";$/gm)) {
        if (name.startsWith(".")) files.add(new URL(name, file).href);
        else packages.add(name);
      }
    }
    expect([...packages].sort()).toEqual(["fastest-levenshtein", "immer", "node:worker_threads"]);
  });
});
