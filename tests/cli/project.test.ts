import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { arcana, MAIN, scratchFolder } from "../support/cli.ts";
import { edit } from "../support/edit.ts";
import { serve } from "../support/serve.ts";

const IMPORTS = 'import { defineGame } from "arcana-engine/define";\n';
const gameOf = (id = '"mine"', rule = "") =>
  `defineGame({ id: ${id}, version: "1", grid: { cols: 2, rows: 2 }, config: { symbols: [{ id: "A" }] },\n` +
  `play(spin) { spin.land(() => "A"); ${rule} } })`;
const GAME = `${IMPORTS}export default ${gameOf()};\n`;

/** A folder with these files, and with nothing installed. */
function projectOf(files: Record<string, string>) {
  const cwd = scratchFolder();
  const save = (name: string, text: string) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  };
  for (const [name, text] of Object.entries(files)) save(name, text);
  return { cwd, save, run: (line: string) => arcana(line.split(" "), { cwd }) };
}

const idIn = (log: string) => JSON.parse(log.split("\n")[0]).manifest?.id;

describe("a project", () => {
  it("is pointed to from a folder within it, where the built-in game plays", () => {
    const { cwd } = projectOf({ "arcana.game.ts": GAME, "replays/old/note.txt": "" });
    const play = (...flags) => arcana(["play", ...flags], { cwd: join(cwd, "replays/old") });
    expect(play()).toMatchObject({ status: 0, stderr: expect.stringContaining("pass --game ../..\n") });
    expect([play("--game", "tarot").stderr, play("--preset", "ways").stderr]).toEqual(["", ""]);
  });

  it("is not built where its page would refuse it", () => {
    const slow = 'event("Slow", { cues: [{ effect: "flash", duration: -1 }] })';
    const game = GAME.replace("{ defineGame }", "{ defineGame, event }").replace("grid:", `events: [${slow}], grid:`);
    const { cwd, run } = projectOf({ "arcana.game.ts": game });
    expect(run("build")).toMatchObject({ status: 2, stderr: expect.stringContaining("cues[0].duration") });
    expect(readdirSync(cwd)).toEqual(["arcana.game.ts"]);
  });

  it("imports TypeScript, JSON and packages, and leaves no file behind", () => {
    const { cwd, run } = projectOf({
      "arcana.game.ts": `${IMPORTS}import { a } from "./lib/a.js"; import b from "./b.json"; import c from "c";
        export default ${gameOf("a + b.text + c")};`,
      "lib/a.ts": 'export const a: string = "a";',
      "b.json": '\uFEFF{ "text": "b" }',
      "node_modules/c/index.js": 'module.exports = require("node:path").basename("/c");',
    });
    const before = readdirSync(cwd, { recursive: true });
    expect(idIn(run("play").stdout)).toBe("abc");
    expect(readdirSync(cwd, { recursive: true })).toEqual(before);
  });

  it.each([
    ["arcana.game.js", GAME, "play"],
    [
      "arcana.game.js",
      `const { defineGame } = require("arcana-engine/define");\nmodule.exports = ${gameOf()};`,
      "play",
    ],
    ["games/é%#.ts", GAME, "play --game games/é%#.ts"],
    ["games/arcana.game.ts", GAME, "play --game games"],
  ])("may be %s", (name, text, line) => {
    expect(idIn(projectOf({ [name]: text }).run(line).stdout)).toBe("mine");
  });

  it("prints beside the log, not into it, and loads once", () => {
    const text = `${IMPORTS}console.log("loaded"); export default ${gameOf('"mine"', 'console.log("played");')}`;
    const { stdout, stderr } = projectOf({ "arcana.game.ts": text }).run("play");
    expect(stderr).toBe("loaded\nplayed\n");
    expect(stdout).not.toMatch(/loaded|played/);
  });

  it.each(["arcana.game.ts", "more.ts", "arcana.view.ts"])("keeps %s from being written over", (name) => {
    const files = {
      "arcana.game.ts": `import "./more.ts";${GAME}`,
      "more.ts": "// Mine.",
      "arcana.view.ts": "// Mine.",
    };
    const { cwd, run } = projectOf(files);
    expect(run(`play --out ${name}`)).toMatchObject({ status: 2, stderr: expect.stringContaining("is an input") });
    expect(readFileSync(join(cwd, name), "utf8")).toBe(files[name]);
  });

  it.each([
    ["a syntax error", { "a.ts": '\n"é"; let x = ;' }, /^arcana: a\.ts:2:14: Unexpected ";"/],
    ["a throw", { "a.ts": 'type A = 1;\n\nthrow new Error("no");' }, /^arcana: a\.ts:3:7: no\n$/],
    ["a throw of a string", { "a.ts": 'throw "no";' }, /^arcana: arcana\.game\.ts: no\n$/],
    ["a missing file", {}, /^arcana: arcana\.game\.ts:1:8: Could not resolve "\.\/a\.ts"/],
    ["a missing entry", { "a.ts": 'import "arcana-engine/defin";' }, /^arcana: a\.ts:1:8: Arcana has no entry/],
    [
      "a missing export",
      { "a.ts": '\nimport { no } from "arcana-engine/define"; no();' },
      /^arcana: a\.ts:2:\d+: .*no\b/,
    ],
    ["a game that is refused", { "a.ts": `${IMPORTS}\n${gameOf('"no good"')}` }, /^arcana: a\.ts:3:1: .*no good/],
    ["no default export", { "arcana.game.ts": "\nexport const game = 1;\n" }, /game\.ts:2:1: it has no default export/],
    [
      "another default export",
      { "arcana.game.ts": "\n\nexport default 5;\n//" },
      /game\.ts:3:1: .*expected a game.*not 5/,
    ],
    ["two game files", { "arcana.game.js": GAME }, /both arcana\.game\.ts and arcana\.game\.js/],
    ["an exit", { "a.ts": "process.exit(0);" }, /game\.ts: it never finishes loading/],
    ["an endless wait", { "a.ts": "await new Promise(() => {}); export {};" }, /game\.ts: it never finishes loading/],
    ["an endless loop", { "a.ts": "for (;;);" }, /game\.ts: it was still loading after 5 s/],
  ])("is refused for %s, with its place", (_, files, message) => {
    const { run } = projectOf({ "arcana.game.ts": `import "./a.ts";\n${GAME}`, ...files });
    expect(run("play")).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  it("is not found by a path that leads through a file", () => {
    const { status, stderr } = projectOf({ "notes.txt": "" }).run("play --game notes.txt/game.ts");
    expect([status, stderr]).toEqual([2, "arcana: --game: there is no file notes.txt/game.ts.\n"]);
  });

  it.each([
    ["tarott", 'Did you mean "tarot"?'],
    ["mine", "Use one of: tarot, reels."],
  ])("is not found by the bare name %s, and the built-in games are offered", (name, advice) => {
    const stderr = `arcana: --game: "${name}" is neither a file nor a built-in game. ${advice}\n`;
    expect(arcana(["play", "--game", name])).toEqual({ status: 2, stdout: "", stderr });
  });

  it.each([
    [".", ".: it is a folder, not a file"],
    ["-", "-: no such file or folder"],
    ["", '"": no such file or folder'],
  ])("has no invariant at %j, which is named as it was typed", (name, fault) => {
    const stderr = `arcana: cannot read ${fault}.\n`;
    expect(arcana(["find", "--invariant", name])).toEqual({ status: 2, stdout: "", stderr });
  });

  it("ends its command though it leaves a timer running", () => {
    const { run } = projectOf({ "arcana.game.ts": `setInterval(() => {}, 1000);\n${GAME}` });
    expect(idIn(run("play").stdout)).toBe("mine");
  });

  it("ends a search whose invariant leaves a timer running", () => {
    const { run } = projectOf({ "rule.ts": "setInterval(() => {}, 1000);\nexport default () => false;" });
    expect(run("find --invariant rule.ts --workers 1").status).toBe(0);
  });

  it.each(["play", "simulate --rounds 100000 --workers 2"])("names the line of a rule that throws in %s", (line) => {
    const { run } = projectOf({
      "arcana.game.ts": `${IMPORTS}export default ${gameOf('"mine"', 'throw Error("no");')}`,
    });
    expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(/arcana\.game\.ts:3:\d+: .*no\n/) });
  });

  it("is never loaded because a log names it", () => {
    const { run } = projectOf({ "mine.ts": `console.log("loaded");\n${GAME}`, "mine/arcana.game.ts": "no good" });
    expect(run("play --game mine.ts --out mine.jsonl").stderr).toContain("loaded");
    expect(run("show mine.jsonl")).toMatchObject({ status: 0, stderr: "" });
    expect(run("verify mine.jsonl")).toMatchObject({ status: 2, stderr: expect.not.stringContaining("loaded") });
  });
});

describe("arcana studio in a project", () => {
  async function watched(files: Record<string, string>) {
    const project = projectOf(files);
    const server = await serve(MAIN, project.cwd);
    onTestFinished(server.stop);
    const textAt = async (path: string) => (await fetch(server.address + path)).text();
    async function edition() {
      const reader = (await fetch(`${server.address}project/editions`)).body!.pipeThrough(new TextDecoderStream());
      let text = "";
      for await (const piece of reader) if ((text += piece).endsWith("\n\n")) break;
      return JSON.parse(text.slice("data: ".length));
    }
    const until = (check) => vi.waitFor(async () => check(await edition()), { timeout: 20_000 });
    return { ...project, server, textAt, edition, until };
  }

  it("follows every file that is imported, however it is saved, and keeps the last rules through a fault", async () => {
    const { cwd, save, server, textAt, edition, until } = await watched({
      "arcana.game.ts": `${IMPORTS}import id from "./lib/id.json"; export default ${gameOf("id")}`,
      "lib/id.json": '"first-id"',
    });
    expect(await textAt((await edition()).rules.path)).toContain("first-id");

    save("draft", '"second-id"');
    renameSync(join(cwd, "draft"), join(cwd, "lib/id.json"));
    await until(async ({ rules }) => expect(await textAt(rules.path)).toContain("second-id"));
    const { rules } = await edition();

    edit(join(cwd, "arcana.game.ts"), "lib/id.json", "new/id.json");
    await until((now) => expect(now).toMatchObject({ rules, fault: { file: "arcana.game.ts", line: 2 } }));
    save("new/id.json", '"third-id"');
    await until(({ fault }) => expect(fault).toBeUndefined());
    expect(await textAt((await edition()).rules.path)).toContain("third-id");
    expect(server.stderr()).toMatch(/arcana\.game\.ts:2:\d+: Could not resolve.*\narcana: mended/);
  });

  it("starts on a syntax error, runs none of the code, and sees a view come and go", async () => {
    const { cwd, save, edition, until } = await watched({ "arcana.game.ts": "let = ;" });
    expect((await edition()).fault).toMatchObject({ line: 1, excerpt: [{ line: 1, text: "let = ;" }] });
    save("arcana.game.ts", `for (;;);${GAME}`);
    save("arcana.view.ts", "export default {};");
    await until((now) => expect(Object.keys(now)).toEqual(["rules", "view", "listing", "watched"]));
    rmSync(join(cwd, "arcana.view.ts"));
    await until((now) => expect(Object.keys(now)).toEqual(["rules", "listing", "watched"]));
  });
});

describe("arcana init", () => {
  const templates = readdirSync("docs/examples");

  it.each(templates)("writes the %s template, with the copy of Arcana that wrote it", (template) => {
    const cwd = scratchFolder();
    const { stdout } = arcana(["init", "My Game!", "--template", template], { cwd });
    expect(stdout).toContain("Art and sounds go in its assets/.");
    expect(stdout).toContain("cd 'My Game!'\n  npm install\n  npx arcana studio\n");
    const project = join(cwd, "My Game!");
    expect(readdirSync(project)).toEqual(
      expect.arrayContaining([
        ...readdirSync(`docs/examples/${template}`),
        ".gitignore",
        "README.md",
        "assets",
        "tsconfig.json",
      ]),
    );
    const { name, dependencies } = JSON.parse(readFileSync(join(project, "package.json"), "utf8"));
    expect(name).toBe("my-game");
    const archive = join(project, dependencies["arcana-engine"].replace("file:", ""));
    expect(execFileSync("tar", ["-xOf", archive, "package/dist/engine/cli/main.js"])).toEqual(readFileSync(MAIN));
    expect(arcana(["play"], { cwd: project })).toMatchObject({ status: 0, stderr: "" });
  });

  it.each([
    ["init new --template chariott", 'Did you mean "chariot"?'],
    ["init new --template ../examples/chariot/..", "unknown template"],
    ["init .", ". is not empty: it holds notes.txt"],
    ["init notes.txt", "it is a file"],
    ["init notes.txt/game", "a part of its path is a file"],
  ])("refuses %s, and writes nothing", (line, message) => {
    const { cwd, run } = projectOf({ "notes.txt": "Mine." });
    expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(readdirSync(cwd)).toEqual(["notes.txt"]);
  });
});
