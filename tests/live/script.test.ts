// A script in a process of its own, which imports the package from dist/.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { createGame, writeLog } from "arcana-engine";
import { expect, it } from "vitest";
import { soon, startHub } from "./support.ts";

it("a linked game lets a script end, with a studio or without, and its rounds arrive", async () => {
  const [studio, gone] = [await startHub(), await startHub()];
  await gone.stop();
  const script = `
    import { createGame } from "arcana-engine";
    import { connectStudio } from "arcana-engine/live";
    for (const url of process.argv.slice(1)) {
      const game = createGame({ seed: 7 });
      connectStudio(game, { url });
      game.playRound();
    }`;
  const args = ["--input-type=module", "-e", script, studio.url, gone.url];
  expect(await promisify(execFile)(process.execPath, args)).toEqual({ stdout: "", stderr: "" });
  const game = createGame({ seed: 7 });
  game.playRound();
  expect(await studio.textOf()).toBe(writeLog(game.log));
  await soon(() => studio.feed().status).toBe("ended");
});
