import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createGame, writeLog } from "arcana-engine";
import { arcana, scratchFolder } from "../support/cli.ts";

function exportWith(flags, { header = {}, sheet = "" } = {}) {
  const cwd = scratchFolder();
  const game = createGame();
  game.playRound({ force: { tarots: [] } });
  writeFileSync(join(cwd, "a.jsonl"), writeLog({ ...game.log, header: { ...game.log.header, ...header } }));
  writeFileSync(join(cwd, "mine.json"), sheet);
  return { cwd, ...arcana(["export", "a.jsonl", ...flags], { cwd }) };
}

const firstReel = ({ stdout }) => JSON.parse(stdout).clips.find(({ cue }) => cue === "reel");
const lengthOf = ({ startMs, endMs }) => endMs - startMs;

it("times a log by --cues and --fps", () => {
  const sheet = JSON.stringify({ cues: [{ name: "reel", pattern: "ReelLanded", duration: 1000, wait: true }] });
  const clip = firstReel(exportWith(["--as", "cues-json", "--cues", "mine.json", "--fps", "24"], { sheet }));
  expect([lengthOf(clip), clip.endFrame - clip.startFrame]).toEqual([1000, 24]);
  expect(lengthOf(firstReel(exportWith(["--as", "cues-json", "--cues", "turbo"])))).toBe(60);
});

it("writes for the version of Spine that is asked for", () => {
  const versionOf = (...flags) => JSON.parse(exportWith(["--as", "spine", ...flags]).stdout).skeleton.spine;
  expect(versionOf()).toBe("4.2.00");
  expect(versionOf("--spine-version", "3.8")).toBe("3.8.00");
  expect(versionOf("--spine-version", "4.1.24")).toBe("4.1.24");
  expect(exportWith(["--as", "spine", "--spine-version", "4"])).toMatchObject({
    status: 2,
    stderr: 'arcana: --spine-version: "4" must be a version of Spine, as in 4.1 or 4.1.24.\n',
  });
});

it("times a log by its own overrides", () => {
  const header = { overrides: [{ seq: 3, cue: "reel", duration: 777 }] };
  expect(lengthOf(firstReel(exportWith(["--as", "cues-json"], { header })))).toBe(777);
});

it("names the file, line, cue and field of a bad sheet, and writes nothing", () => {
  const sheet = '{"cues": [\n{"name": "reel", "pattern": "ReelLanded",\n"duration": "long"}]}';
  const { status, stderr, cwd } = exportWith(["--as", "spine", "--cues", "mine.json", "--out", "o.json"], { sheet });
  expect(status).toBe(2);
  expect(stderr).toMatch(/mine\.json:3: cues\[0\]\.duration: in cue "reel", must be a number/);
  expect(existsSync(join(cwd, "o.json"))).toBe(false);
});

it.each(["0", "-24", "fast", "1000"])("refuses --fps %s", (fps) => {
  expect(exportWith(["--as", "cues-csv", "--fps", fps])).toMatchObject({ status: 2, stdout: "" });
});
