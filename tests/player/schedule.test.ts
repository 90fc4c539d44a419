import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, it } from "vitest";
import { createGame, presets, stateAt, writeLog } from "arcana-engine";
import { reels } from "arcana-engine/games";
import { schedule } from "arcana-engine/timeline";
import { ease } from "../../engine/declare/easing.ts";
import { arcana, scratchFolder } from "../support/cli.ts";
import { beats, DEATH, LOSS } from "./support.ts";

describe("a schedule", () => {
  it("is the clips of cues-json", () => {
    const game = createGame();
    game.playRound({ force: DEATH });
    game.addCredits(5);
    const file = join(scratchFolder(), "a.arcana.jsonl");
    writeFileSync(file, writeLog(game.log));
    const { stdout } = arcana(["export", file, "--as", "cues-json", "--cues", "turbo", "--fps", "24"]);
    expect(schedule(game.log, "turbo", { fps: 24 })).toEqual(JSON.parse(stdout).clips);
  });

  it("is under the log's own sheet unless it is given one, and always has the log's overrides", () => {
    const game = createGame();
    game.playRound(LOSS);
    const cues = { cues: beats().cues.map((cue) => ({ delay: 0, duration: 0, stagger: 0, ...cue })) };
    const log = {
      ...game.log,
      header: { ...game.log.header, cues, overrides: [{ seq: 3, cue: "reel", duration: 7 }] },
    };
    expect(schedule(log).at(-1).endMs).toBe(407);
    expect(schedule(log, beats({ duration: 10 })).at(-1).endMs).toBe(47);
  });

  it("says how to pass a sheet's file", () => {
    expect(() => schedule(createGame().log, "cues/big-win.json")).toThrow("pass JSON.parse of its text");
  });

  it("names the cue and field of a faulty sheet", () => {
    expect(() => schedule(createGame().log, beats({ pattern: "ReelLandid" }))).toThrow(
      /sheet: cues\[1]\.pattern: in cue "reel".*ReelLanded/,
    );
  });
});

it("the entry bundles for a browser, with no renderer or framework", async () => {
  const entry = { entryPoints: ["engine/player/index.ts"], platform: "browser", format: "esm" };
  const { metafile } = await build({ ...entry, bundle: true, write: false, metafile: true });
  expect(Object.keys(metafile.inputs).filter((path) => /pixi|svelte|dexie|^studio/.test(path))).toEqual([]);
});

describe("the manual, read as by the author of a renderer in another language,", () => {
  const page = readFileSync("docs/clients.md", "utf8");
  const rowsUnder = (heading) =>
    [
      ...page
        .split(`# ${heading}\n`)[1]
        .split("\n#")[0]
        .matchAll(/^\| (.*?) +\| (.*?) +\|$/gm),
    ].slice(2);
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
  const box = (cols, rows) => cols.flatMap((col) => rows.map((row) => ({ col, row })));
  const columns = (cols, grid) => cols.flatMap((col) => box([col], range(0, grid[col].length - 1)));

  /** By the first words of a row of its table. */
  const CELLS = {
    "The cell at": ({ col, row }) => [{ col, row }],
    "All of column": (event, grid) => columns([event.col], grid),
    "Its `cells` if": (event, grid) => event.cells ?? columns(event.columns, grid),
    "Its `cells`, in": (event) => event.cells,
    "The box": (event) => box(range(event.minCol, event.maxCol), range(event.minRow, event.maxRow)),
    "The cells that the new": ({ cols, rows }, grid) =>
      box(range(0, cols - 1), range(0, rows - 1)).filter(({ col, row }) => grid[col]?.[row] === undefined),
    "Where symbols": ({ to, cells }) => [...to, ...cells],
  };

  it("gives each event's cells", () => {
    const rows = rowsUnder("Cells").flatMap(([, words, types]) => {
      const rule = Object.entries(CELLS).find(([start]) => words.startsWith(start))?.[1];
      return rule ? types.split(", ").map((type) => [type, rule]) : [];
    });
    const rules = new Map(rows);
    const seen = new Set();
    const played = (game, ...rounds) => (rounds.forEach((round) => game.playRound(round)), game.log);
    const tarots = (...names) => ({
      force: { tarots: names.map((name, at) => ({ tarotType: `T_${name}`, columns: [2 * at, 2 * at + 1] })) },
    });
    const logs = [
      played(
        createGame({ seed: 3 }),
        tarots("DEATH", "FOOL"),
        ...["CUPS", "LOVERS", "PRIESTESS"].map((name) => tarots(name)),
      ),
      played(createGame({ config: presets.ways }), tarots("FOOL")),
      ...Object.values(reels.presets).map((config) =>
        played(createGame({ game: reels, config }), { force: { feature: "FREE_SPINS" } }),
      ),
    ];
    for (const log of logs) {
      for (const clip of schedule(log)) {
        const rule = rules.get(clip.event) ?? (() => []);
        const grid = rule.length > 1 ? stateAt(log, clip.seq - 1).grid : undefined;
        expect(clip.cells, clip.event).toEqual(rule(log.events[clip.seq - 1], grid));
        seen.add(rule);
      }
    }
    expect(Object.values(CELLS).filter((rule) => !seen.has(rule))).toEqual([]);
  });

  it("gives each easing", () => {
    const formulas = rowsUnder("Easings").map(([, name, formula]) => [name, formula].map((text) => text.slice(1, -1)));
    expect(formulas.map(([name]) => name)).toEqual(["linear", "in", "out", "in-out", "back", "elastic"]);
    for (const [name, formula] of formulas) {
      const curve = new Function("t", "pow", "cos", "PI", `return ${formula}`);
      for (const t of [0.1, 0.35, 0.5, 0.9])
        expect(ease(name, t)).toBeCloseTo(curve(t, Math.pow, Math.cos, Math.PI), 12);
    }
  });
});
