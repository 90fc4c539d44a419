import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { createGame, readLog, verifyLog } from "../../dist/engine/index.js";
import { wav } from "../support/sounds.ts";
import { saved, withServer } from "./files.ts";
import { arcana, PlayablePage } from "./playable.ts";
import { expect, StudioPage, test } from "./studio.ts";

const EXAMPLES = "docs/examples";

test.use({ viewport: { width: 844, height: 390 } });

async function built(...flags) {
  const file = test.info().outputPath("game.html");
  await arcana("build", ...flags, "--out", file);
  return file;
}

async function opened(page, ...flags) {
  const game = new PlayablePage(page);
  await game.open(await built(...flags));
  return game;
}

const verdictOf = (file) => verifyLog(readLog(readFileSync(file, "utf8")));

const GAMES = [
  ...["lines", "ways", "classic", "cascade", "clusters"].map((preset) => [preset, ["--preset", preset]]),
  ["wand", ["--preset", "wand", "--wand", '{"jokers": ["pyromancer"]}']],
  ...["chariot", "hold-and-win", "reels", "client"].map((template) => [
    template,
    ["--game", `${EXAMPLES}/${template}`],
  ]),
];

for (const [name, flags] of GAMES) {
  test(`the build of ${name} is small, plays offline, and saves a replay that verifies`, async ({ page }) => {
    const file = await built(...flags);
    expect(statSync(file).size).toBeLessThan(1_500_000);
    const game = new PlayablePage(page);
    await game.open(file);
    await game.playRound();
    await game.playRound();
    const replay = await game.saveReplay();
    expect(replay.rounds.map(({ round }) => round)).toEqual([1, 2]);
    expect(replay.header.start.wand?.jokers).toEqual(name === "wand" ? ["pyromancer"] : undefined);
    await game.expectMeter("Balance", replay.events.at(-1).balance);
    // It exits with 1 on a mismatch.
    if (flags[0] === "--game") await arcana("verify", replay.file, ...flags);
    else expect(verdictOf(replay.file).ok).toBe(true);
    expect(game.requests).toEqual([]);
  });
}

test("no reload or second tab gives a result away, and a build with another config starts afresh", async ({
  page,
  context,
}) => {
  const rules = createGame();
  const force = { tarots: [{ tarotType: "T_DEATH", columns: [0, 2] }] };
  const { balance, win } = rules.playRound({ force }).at(-1);
  expect(win).toBeGreaterThan(15 * 25);

  const game = await opened(page, "--force", "T_DEATH:0,2");
  const other = new PlayablePage(await context.newPage());
  await other.open(test.info().outputPath("game.html"));
  await game.button("Spin").dblclick();
  await game.expectMeter("Balance", 9_975);
  await page.reload();
  await expect(page.getByText("had not seen to its end")).toBeVisible();
  await game.expectMeter("Balance", 9_975);

  await other.page.keyboard.press("Space");
  await expect(other.page.getByText("had not seen to its end")).toBeVisible();
  await other.expectMeter("Balance", 9_975);
  await other.page.close();

  await game.skipRound();
  await game.expectMeter("Balance", balance);
  await expect(page.getByText(`Big win! You won ${win.toLocaleString("en-US")}`)).toBeVisible();
  await page.reload();
  await game.expectMeter("Balance", balance);
  await game.playRound();
  const replay = await game.saveReplay();
  expect(replay.rounds.map(({ round }) => round)).toEqual([1, 2]);
  expect(verdictOf(replay.file).ok).toBe(true);

  await game.open(await built("--config", '{"startBalance": 500}'));
  await game.expectMeter("Balance", 500);
  const earlier = await game.saveReplay(page.getByRole("button", { name: "Download 2 rounds" }));
  expect(earlier.events).toEqual(replay.events);
});

test("without storage, it buys, runs out, takes credits and plays by itself, and all is in the replay", async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const game = await opened(page, "--preset", "cascade", "--balance", "5", "--cues", "turbo");
  await game.button("Spin").click();
  await game.button("Add 10,000 credits").click();
  await game.expectMeter("Balance", 10_005);
  await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
  await game.button("Dismiss").click();

  await game.button("Raise the bet").click();
  await game.button("Buy 2,000").click();
  await game.button("Buy for 2,000").click();
  await game.expectMeter("Balance", 8_005);
  // Skip ends one spin, and the feature that was bought goes on.
  await game.button("Skip").click();
  await expect(game.button("Skip")).toBeVisible();
  await game.expectMeter("Balance", 8_005);
  await game.skipRound();

  await game.button("Turbo").click();
  await game.button("Autoplay").click();
  await game.button("5 rounds").click();
  await game.button("Spin").waitFor();
  await game.button("Autoplay").click();
  await game.button("500 rounds").click();
  await game.button("Stop autoplay").click();
  await game.button("Spin").waitFor();
  const { file, header, rounds } = await game.saveReplay();
  expect(rounds.slice(0, 7).map(({ bet }) => bet)).toEqual([2_000, 20, 20, 20, 20, 20, 20]);
  expect(header.cues.name).toBe("turbo");
  expect(verdictOf(file).ok).toBe(true);
});

test("the debug panel sets the seed and forces one round, and shows the mode", async ({ page }) => {
  const game = await opened(page, "--debug", "--cues", "turbo");
  await game.button("Debug").click();
  await page.getByRole("textbox", { name: "Seed" }).fill("7x");
  await game.button("Spin").click();
  await expect(page.getByText(/nothing was bet: Seed must be a whole number/)).toBeVisible();
  await game.button("Dismiss").click();
  await page.getByRole("textbox", { name: "Seed" }).fill("77");
  await game.button("Force Priestess").click();
  await game.button("Spin").click();
  await expect(page.getByRole("complementary", { name: "Debug" })).toContainText("FEATURE_PRIESTESS");
  await game.button("Close the debug panel").click();
  await game.skipRound();
  await game.playRound();
  const { rounds } = await game.saveReplay();
  expect(rounds.map(({ seed, round, force }) => [seed, round, Boolean(force)])).toEqual([
    [77, 1, true],
    [77, 2, false],
  ]);
});

test("a project's art shows, its sounds play, its words stay text, and every control fits each screen", async ({
  page,
}) => {
  const title = "</script><b>Hi</b>";
  const project = test.info().outputPath("mine");
  cpSync(`${EXAMPLES}/reels`, project, { recursive: true });
  const change = (file, from, to) =>
    writeFileSync(`${project}/${file}`, readFileSync(`${project}/${file}`, "utf8").replace(from, to));
  change("arcana.game.ts", "My Reels", title);
  change("config.json", "{", '{ "buy": { "cost": 100 },');
  mkdirSync(`${project}/assets`);
  writeFileSync(
    `${project}/assets/background.svg`,
    '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"><rect width="16" height="9" fill="#003300"/></svg>',
  );
  writeFileSync(`${project}/assets/beep.wav`, wav(250, Math.sin));
  writeFileSync(`${project}/assets/frame.png`, "no image");
  const cues = ["beep", "beeb"].map((sound) => ({
    name: sound,
    pattern: "RoundStarted",
    sound,
    duration: 9_000,
    wait: true,
  }));
  writeFileSync(`${project}/sheet.json`, JSON.stringify({ name: title, cues }));
  const file = test.info().outputPath("game.html");
  const { stderr } = await arcana("build", "--game", project, "--cues", `${project}/sheet.json`, "--out", file);
  expect(stderr).toContain('a cue will be silent: the sound "beeb" is missing.');
  await page.addInitScript(() => {
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.heard.push(Math.round(1000 * this.buffer.duration));
      start.apply(this, times);
    };
  });
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  const game = new PlayablePage(page);
  await game.open(file);
  expect(warnings).toContainEqual(expect.stringContaining("assets/frame.png: broken, or not an image."));
  await game.button("Spin").click();
  await expect.poll(() => page.evaluate(() => window.heard[0])).toBe(250);
  await game.skipRound();
  await expect(page).toHaveTitle(title);
  await expect(page.locator("b")).toHaveCount(0);
  await expect(game.button("Debug")).toHaveCount(0);
  const backdrop = page.locator("canvas").first();
  const pixel = await backdrop.evaluate((canvas) => [...canvas.getContext("2d").getImageData(99, 99, 1, 1).data]);
  expect(pixel).toEqual([0, 0x33, 0, 255]);

  for (const [width, height] of [
    [1920, 1080],
    [1280, 720],
    [667, 375],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByText("Play money", { exact: true })).toBeInViewport({ ratio: 1 });
    const boxes = await page
      .getByRole("button")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    expect((await game.picture.boundingBox()).width).toBeGreaterThan(width / 2);
    for (const box of boxes) {
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      expect(Math.min(box.left, box.top, width - box.right, height - box.bottom)).toBeGreaterThanOrEqual(0);
      const meets = (other) =>
        other.left < box.right && box.left < other.right && other.top < box.bottom && box.top < other.bottom;
      expect(boxes.filter(meets)).toEqual([box]);
    }
  }
  await game.button("Paytable and rules").click();
  await expect(page.getByRole("dialog")).toContainText("Buying a round costs 100 bets");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("the studio exports a project's game, with its view and the cue sheet in use", async ({ page, context }) => {
  const flags = ["--game", `${EXAMPLES}/hold-and-win`];
  const log = test.info().outputPath("turbo.jsonl");
  const file = test.info().outputPath("exported.html");
  await arcana("play", ...flags, "--seed", "9", "--out", log);
  await arcana("export", log, "--as", "log", "--cues", "turbo", "--out", log);
  await page.setViewportSize({ width: 1280, height: 720 });
  await withServer([log, ...flags], async ({ href }) => {
    const studio = new StudioPage(page, href);
    await studio.open();
    await studio.button("Export").click();
    await expect(page.getByRole("button", { name: "Timings for Spine" })).toBeInViewport({ ratio: 1 });
    writeFileSync(file, (await saved(studio, "Build with a debug panel")).bytes);
    await page.close();
  });

  const game = new PlayablePage(await context.newPage());
  await game.open(file);
  await game.playRound();
  await game.button("Paytable and rules").click();
  await expect(game.page.getByRole("dialog")).toContainText("6 or more coins start 3 respins");
  await game.button("Close").click();
  await expect(game.button("Debug")).toBeVisible();
  const { header, rounds } = await game.saveReplay();
  expect([header.manifest.id, header.cues.name, rounds[0].seed]).toEqual(["hold-and-win", "turbo", 9]);
  expect(game.requests).toEqual([]);
});
