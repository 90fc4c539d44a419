import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createGame, writeLog } from "arcana-engine";
import { arcana, MAIN, scratchFolder } from "../support/cli.ts";
import { serve } from "../support/serve.ts";
import { CLICK } from "../support/sounds.ts";

const SHEET = { name: "mine", cues: [{ name: "hit", pattern: "RoundStarted", sound: "hit" }] };

function projectWith(files = {}) {
  const folder = join(scratchFolder(), "game");
  const all = { "arcana.game.ts": 'export { tarot as default } from "arcana-engine/games";', ...files };
  for (const [path, content] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

async function studioOn(folder) {
  const { address, stop } = await serve(MAIN, folder);
  onTestFinished(stop);
  const origin = new URL(address).origin;
  return {
    get: (path) => fetch(address + path),
    async listing() {
      const [path] = /project\/listing-\w+/.exec(await (await fetch(address)).text());
      return (await fetch(address + path)).json();
    },
    save: (name, headers, body = JSON.stringify(SHEET), method = "PUT") =>
      fetch(`${address}project/cues/${name}`, { method, body, headers: { origin, ...headers } }),
  };
}

describe("a project's assets/", () => {
  it("is served as bytes that no browser runs, and anew when a file changes", async () => {
    const folder = projectWith({
      "assets/a b/x.svg": "<svg/>",
      "assets/.DS_Store": "",
      "assets/big.wav": "",
      "notes.txt": "",
    });
    truncateSync(join(folder, "assets/big.wav"), 31 * 2 ** 20);
    symlinkSync(join(folder, "notes.txt"), join(folder, "assets/link.png"));
    const studio = await studioOn(folder);
    const { assets, misses } = await studio.listing();
    expect(assets.map(({ path }) => path)).toEqual(["a b/x.svg"]);
    expect(misses).toEqual([
      { path: "assets/big.wav", reason: "larger than 30 MiB." },
      { path: "assets/link.png", reason: expect.stringContaining("a link") },
    ]);
    const response = await studio.get(assets[0].url);
    expect([response.headers.get("content-type"), await response.text()]).toEqual([
      "application/octet-stream",
      "<svg/>",
    ]);

    writeFileSync(join(folder, "assets/a b/x.svg"), "<svg></svg>");
    await vi.waitFor(async () => expect((await studio.listing()).assets[0].url).not.toBe(assets[0].url), 10_000);
  });

  it("travels in an HTML file without the sounds that it does not play, and in a site without working files", () => {
    const files = { "hit.wav": CLICK, "other.wav": CLICK, "WILD.png": "png", "WILD.psd": "psd" };
    const assets = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`assets/${name}`, bytes]));
    const cwd = projectWith({ ...assets, "cues/mine.json": JSON.stringify(SHEET) });
    const { stdout: input } = arcana(["play"], { cwd });
    const { stdout } = arcana(["export", "-", "--as", "html", "--cues", "cues/mine.json"], { cwd, input });
    const shown = JSON.parse(/id="shown">(\{.*?)<\/script>/.exec(stdout)[1]);
    expect(shown.assets.map(({ path }) => path)).toEqual(["WILD.png", "hit.wav"]);
    expect(shown.assets[1].base64).toBe(CLICK.toString("base64"));
    expect(arcana(["export", "-", "--as", "html", "--out", "assets/WILD.png"], { cwd, input }).stderr).toContain(
      "it is an input",
    );

    const published = (kind) => {
      expect(arcana(["studio", "--out", "site"], { cwd }).status).toBe(0);
      return readdirSync(join(cwd, "site/project")).filter((name) => name.startsWith(kind));
    };
    expect(published("asset-")).toHaveLength(3);
    writeFileSync(join(cwd, "assets/WILD.png"), "another");
    expect(published("asset-")).toHaveLength(3);
  });
});

describe("a project's cues/", () => {
  it.each([
    ["Big win", "is neither a file nor a built-in sheet. Did you mean --cues game/cues/big-win.json?"],
    ["trubo", "Did you mean --cues turbo?"],
    ["slow", "Use one of: normal, turbo, game/cues/big-win.json."],
    ["sheets/slow.json", "cannot read sheets/slow.json: no such file"],
  ])("is searched for what --cues %s may mean", (name, advice) => {
    const cwd = dirname(projectWith({ "cues/big-win.json": JSON.stringify(SHEET) }));
    const args = ["export", "-", "--as", "cues-csv", "--game", "game", "--cues", name];
    const { status, stderr } = arcana(args, { cwd, input: writeLog(createGame().log) });
    expect([status, stderr]).toEqual([2, expect.stringContaining(advice)]);
  });

  it("is named, as --cues takes it, by a build that goes without, after the file that was written", () => {
    const cwd = dirname(projectWith({ "cues/big win.json": JSON.stringify(SHEET) }));
    const { stdout, stderr } = arcana(["build", "--game", "game", "--out", "mine.html"], { cwd });
    expect([stdout, ...stderr.trimEnd().split("\n")]).toEqual([
      "",
      "arcana: wrote mine.html. It plays offline, in any browser.",
      "arcana: the build has the normal timings. For your own, pass --cues 'game/cues/big win.json'",
    ]);
  });

  it("takes a sheet as tidy JSON, a cue to a line, and keeps the file's $schema", async () => {
    const folder = projectWith({ "cues/mine.json": '{"$schema":"s.json","cues":[]}' });
    const studio = await studioOn(folder);
    const [{ version }] = (await studio.listing()).sheets;
    expect((await studio.save("mine.json", { "if-match": version })).status).toBe(200);
    expect(readFileSync(join(folder, "cues/mine.json"), "utf8").split("\n")).toEqual([
      ...[
        "{",
        '  "$schema": "s.json",',
        '  "format": "arcana-cues",',
        '  "version": 1,',
        '  "name": "mine",',
        '  "cues": [',
      ],
      expect.stringMatching(/^ {4}\{ "name": "hit", .*, "sound": "hit" \}$/),
      ...["  ]", "}", ""],
    ]);
  });

  it("replaces or deletes only the version that the page names", async () => {
    const folder = projectWith();
    const file = join(folder, "cues/mine.json");
    const studio = await studioOn(folder);
    const both = await Promise.all([studio.save("mine.json"), studio.save("mine.json")]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 412]);
    const { version } = await both.find(({ ok }) => ok).json();
    writeFileSync(file, "changed outside");
    expect((await studio.save("mine.json", { "if-match": version })).status).toBe(412);
    expect((await studio.save("mine.json", { "if-match": version }, null, "DELETE")).status).toBe(412);
    expect(readFileSync(file, "utf8")).toBe("changed outside");
  });

  it("is written by the studio's own page alone, with sheets alone, and nothing beside it is", async () => {
    const folder = projectWith({ "package.json": "{}" });
    const studio = await studioOn(folder);
    for (const origin of ["null", "", "http://127.0.0.1:1"])
      expect((await studio.save("a.json", { origin })).status).toBe(403);
    for (const name of ["..%2Fpackage.json", "..%5Cpackage.json", "a/b.json", ".hidden.json", "a.ts", "%00.json"]) {
      expect((await studio.save(name)).status, name).toBe(400);
    }
    expect(await (await studio.save("a.json", {}, '{"scripts":{}}')).text()).toContain('unknown key "scripts"');
    expect(existsSync(join(folder, "cues"))).toBe(false);

    symlinkSync(folder, join(folder, "cues"));
    expect(await (await studio.save("a.json")).text()).toContain("follows no link");
    expect(readdirSync(folder).sort()).toEqual(["arcana.game.ts", "cues", "package.json"]);
  });
});
