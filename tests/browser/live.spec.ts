import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createGame, writeLog } from "arcana-engine";
import { connectStudio } from "arcana-engine/live";
import { createPlayer } from "arcana-engine/timeline";
import { serve } from "../support/serve.ts";
import { expect, StudioPage, test as base } from "./studio.ts";

const test = base.extend({
  /** `arcana studio` in an empty folder. `restart` keeps its port, and the page's complaints meanwhile are expected. */
  start: async ({ context, errors }, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    let server;
    await use(async (...args) => {
      const run = (port?) => serve(resolve("dist/engine/cli/main.js"), outputDir, args, port);
      server = await run();
      const url = server.address;
      async function restart(meanwhile) {
        await server.stop();
        await meanwhile();
        server = await run(new URL(url).port);
      }
      return { url, restart };
    });
    await context.close();
    await server.stop();
    errors.splice(0, Infinity, ...errors.filter((text) => !/WebSocket connection|net::ERR_CONNECTION/.test(text)));
  },
});

const linkOf = ({ page }) => page.getByRole("group", { name: "Live link" });
const holds = (studio, game) => expect(studio.playhead).toHaveAttribute("aria-valuemax", `${game.log.events.length}`);

async function libraryOf(studio) {
  await studio.button(/^Library/).click();
  const rows = await studio.page.getByRole("button", { name: /^Open / }).allInnerTexts();
  await studio.page.keyboard.press("Escape");
  return rows.map((row) => `${row.split("\n")[0]}: ${/\d+ rounds?/.exec(row)}`).filter((row) => !/tour/i.test(row));
}

test("a client is watched, forced and retimed, through a reload, a second tab and a restart", async ({
  page,
  context,
  start,
}) => {
  const { url, restart } = await start();
  const studio = new StudioPage(page, url);
  await studio.open();
  const game = createGame({ seed: 5 });
  const player = createPlayer(game);
  const link = connectStudio(game, { url, name: "Table 1" });
  await expect(linkOf(studio)).toContainText(/Table 1\s*live/);
  game.playRound();
  await expect.poll(() => studio.position()).toBe(game.log.events.length);
  await expect(studio.button("Spin")).toBeHidden();
  await page.keyboard.press("s");
  await expect(page.getByText("Only Table 1 plays in this replay.")).toBeVisible();

  await studio.button("Force Death").click();
  await expect(linkOf(studio)).toContainText("Its next spin is forced");
  await studio.reload();
  await expect(linkOf(studio)).toContainText("Its next spin is forced");
  expect(game.playRound()).toContainEqual(expect.objectContaining({ type: "FeatureTriggered", feature: "DEATH" }));
  await expect(linkOf(studio)).toContainText("Spin in the client");

  await holds(studio, game);
  await studio.goTo("ClusterSlashed");
  await studio.tab("Cue");
  await page.getByRole("textbox", { name: "Duration (ms)" }).fill("1234");
  await page.keyboard.press("Enter");
  const retimed = await new Promise((heard) => link.timings$.subscribe(heard));
  expect(retimed.cues.cues.find(({ name }) => name === "slash").duration).toBe(1234);
  expect(player.tick(1e6).started.find(({ cue }) => cue.name === "slash").cue.duration).toBe(1234);

  const second = new StudioPage(await context.newPage(), url);
  await second.open();
  const scrubbedTo = await studio.position();
  for (let round = 0; round < 5; round++) {
    game.playRound();
    await page.waitForTimeout(60);
  }
  await restart(async () => {
    await expect(linkOf(studio)).toContainText("link broken");
    game.playRound();
    await studio.button("Force Cups").click();
  });
  for (const tab of [studio, second]) await holds(tab, game);
  await expect(linkOf(second)).toContainText("Its next spin is forced");
  expect(await studio.position()).toBe(scrubbedTo);
  await second.page.close();
  await studio.button("Follow").click();
  expect(await studio.position()).toBe(game.log.events.length);
  await expect(page.getByText("matches this engine")).toBeVisible();

  // As when its page is reloaded, twice: the sheet goes on, and no empty replay is left.
  await link.close();
  for (const rounds of [0, 1]) {
    await expect(linkOf(studio)).toContainText("ended");
    const again = createGame();
    const next = connectStudio(again, { url, name: "Table 1" });
    expect(await new Promise((heard) => next.timings$.subscribe(heard))).toEqual(retimed);
    if (rounds) again.playRound();
    await expect(linkOf(studio)).toContainText("live");
    await next.close();
  }
  await expect.poll(() => libraryOf(studio)).toEqual(["Table 1 3: 1 round", "Table 1: 8 rounds"]);
});

test("a second client waits its turn, and each has its own force", async ({ page, start }) => {
  const { url } = await start();
  const [first, second] = [createGame(), createGame()];
  const links = [connectStudio(first, { url, name: "First" })];
  const studio = new StudioPage(page, url);
  await studio.open();
  await expect(linkOf(studio)).toContainText("First");
  await studio.holdNotices();
  links.push(connectStudio(second, { url, name: "Second" }));
  await studio.button("Force Death").click();
  await expect(linkOf(studio)).toContainText("Its next spin is forced");
  await studio.button("Watch").click();
  await expect(linkOf(studio)).toContainText(/Second.*Spin in the client/s);
  expect([first, second].map((game) => game.playRound()[0].force !== undefined)).toEqual([true, false]);
  for (const link of links) await link.close();
});

test("a file is followed into one replay over a restart, and checked as it grows", async ({ page, start }, info) => {
  const { url, restart } = await start("port.jsonl", "--follow");
  const file = join(info.outputDir, "port.jsonl");
  const game = createGame({ seed: 5 });
  const lines = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join("");
  const studio = new StudioPage(page, url);
  await studio.open();
  game.playRound();
  writeFileSync(file, writeLog(game.log));
  await expect(linkOf(studio)).toContainText(/port\s*live/);
  await restart(() => appendFileSync(file, lines(game.playRound())));
  await holds(studio, game);
  await expect(page.getByText("matches this engine")).toBeVisible();

  const third = game.playRound();
  appendFileSync(file, lines(third).replace('"round":3', '"round":4'));
  await expect(studio.button(/differs from this engine/)).toBeVisible();
  appendFileSync(file, '{"seq":1}\n');
  await expect(page.getByRole("alert")).toContainText(new RegExp(`port.jsonl\\D+${third.at(-1).seq + 2}\\b`));
  await expect.poll(() => libraryOf(studio)).toEqual(["port: 3 rounds"]);

  // Its replay is now only a record, which the studio still adds nothing to.
  await restart(() => writeFileSync(file, ""));
  await studio.reload();
  await studio.button("Spin").click();
  await expect(page.getByText(/recorded from a game outside the studio/)).toBeVisible();
  await expect.poll(() => libraryOf(studio)).toEqual(["New lines replay: 1 round", "port: 3 rounds"]);
});
