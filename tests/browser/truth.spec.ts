// What the studio shows follows from the replays as they now are.
import { writeFileSync } from "node:fs";
import { createGame, matchPattern, presets, readLog, writeLog } from "../../dist/engine/index.js";
import { unpackLog } from "../../dist/engine/log/link.js";
import { exported, pick, replaysIn, saved, threeRounds, withServer } from "./files.ts";
import { expect, StudioPage, test } from "./studio.ts";

test.use({ viewport: { width: 1280, height: 720 } });
test.beforeEach(({ studio }) => studio.open());

async function importLog(studio, text) {
  await pick(studio, "Import", "mine.arcana.jsonl", text);
  await expect(studio.button(/^Library: mine/)).toBeVisible();
}

test("a comparison follows the rounds that are played after it", async ({ studio, page }) => {
  await studio.newReplay();
  await studio.spin({ force: "Cups" });
  await studio.tab("Compare");
  await studio.button("Today's rules").click();
  await expect(page.getByText("Every event is the same")).toBeVisible();
  await studio.playhead.press("s");
  await studio.playhead.press("End");
  await expect(page.getByText("The grids are the same here")).toBeVisible();

  await studio.button("Keep the rerun").click();
  await expect(page.getByRole("tab", { name: "Replay", selected: true })).toBeVisible();
  await studio.newReplay();
  await studio.tab("Compare");
  await expect(studio.button("New lines replay")).toHaveAccessibleDescription(/^lines · 2 rounds/);
  await studio.button("New lines replay").click();
  await expect(page.getByRole("heading", { name: "2 rounds differ" })).toBeVisible();
  await studio.tab("Replay");
  await studio.button("Add credits").click();
  await studio.tab("Compare");
  await expect(page.getByRole("heading", { name: "2 rounds and 1 other command differ" })).toBeVisible();
  expect(await replaysIn(studio)).toEqual(["New lines replay 2", "New lines replay", "A tour of the five tarots"]);
});

test("rounds of two seeds are told apart, and the menu may go as it is used", async ({ studio, page }) => {
  await studio.newReplay();
  await studio.spin({ seed: 5 });
  await studio.spin({ seed: 6 });
  await studio.tab("Compare");
  await studio.button("Today's rules").click();
  await studio.button("Compare with").click();
  await studio.button("The ways preset").click();
  const rounds = page.getByRole("region", { name: "Rounds that differ" }).getByRole("button");
  await expect(rounds).toHaveText([/^Round 1 of seed 5/, /^Round 1 of seed 6/]);
});

test("the event list may go while it scrolls", async ({ studio, page }) => {
  const list = await studio.events.elementHandle();
  await studio.tab("Config");
  // The browser sends it a frame late, and so after the click that takes the list away.
  await list.dispatchEvent("scroll");
  await expect(page.getByRole("textbox", { name: "Line bets" })).toBeVisible();
});

test("a fork is compared from its parent, under the parent's own numbers", async ({ studio, page }) => {
  const { text, log, starts } = threeRounds();
  await importLog(studio, text);
  await studio.goTo("SpinStarted", 1);
  await studio.tab("Draws");
  await studio.button("Paint what lands").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "ANGEL", exact: true }).click();
  for (const row of [0, 1, 2]) await dialog.getByRole("button", { name: `(1,${row})` }).click();
  await studio.holdNotices();
  await studio.button("Fork the round").click();
  // The notice's offer is for its fork, whichever replay is open by then.
  await studio.button("Open the parent").click();
  await expect(studio.button("Library: mine")).toBeVisible();
  await studio.button("Compare").click();

  const reel = matchPattern(log, "ReelLanded(col=1)")[1].seq;
  await expect(page.getByRole("heading", { name: `They first part at #${reel} ReelLanded` })).toBeVisible();
  await expect(page.getByRole("region", { name: "First difference" })).toContainText(/→.*ANGEL.*ANGEL.*ANGEL/);
  await studio.button("Go to the first difference").click();
  expect(await studio.position()).toBe(reel - starts[1] + 1);
  await expect(page.locator("figcaption")).toHaveText([new RegExp(`A\\s+mine\\s+#${reel} `), /B\s+What if/]);
});

test("the Bet meter shows the playhead's round, and Auto is lit only while it goes on", async ({ studio, page }) => {
  const bet = page.getByRole("group", { name: "Bet", exact: true });
  await studio.playhead.press("End");
  await studio.button("Raise the bet").click();
  await expect(bet).toHaveText(/^Next bet\s*50$/);
  await studio.playhead.press("{");
  await expect(bet).toHaveText(/^Bet\s*25$/);
  await expect(page.getByText("next 50")).toBeVisible();

  for (const stop of ["Go to the end", "Pause"]) {
    await studio.button("Autoplay").click();
    await expect(studio.button("Autoplay")).toHaveAttribute("aria-pressed", "true");
    await studio.button(stop).click();
    await expect(studio.button("Autoplay")).toHaveAttribute("aria-pressed", "false");
    await expect(bet).toHaveText(/^Bet\s*50$/);
  }
});

test("running back stops at the slash that is playing", async ({ studio }) => {
  const slash = Math.ceil(await studio.position());
  await studio.filter("ClusterSlashed");
  await studio.button("Break on this").click();
  await studio.button("Run back to a breakpoint").click();
  expect(await studio.position()).toBe(slash);
  await studio.button("Run back to a breakpoint").click();
  await expect.poll(() => studio.position()).toBeLessThan(slash);
});

test("Undo puts a note back in its own replay, once another is open", async ({ studio, page }) => {
  await importLog(studio, threeRounds({ notes: [{ seq: 3, text: "Look here" }] }).text);
  await studio.tab("Notes");
  await studio.holdNotices();
  await studio.button("Delete the note on #3").click();
  await studio.newReplay();
  await studio.button("Undo").click();
  await expect(page.getByText("The note is back in “mine”.")).toBeVisible();
  await expect(studio.inspector).toContainText("No notes yet");
  await studio.button(/^Library/).click();
  await studio.button("Open mine").click();
  await expect(studio.inspector).toContainText("Look here");
});

test("a find opens its replay under whichever id the library now has it", async ({ studio }) => {
  await studio.tab("Wand");
  await studio.button("Start a wand replay").click();
  for (let card = 0; card < 3; card++) await studio.button("Add Ace of Wands").click();
  const { bytes } = await exported(studio, "Whole replay");
  await studio.button(/^Library/).click();
  await studio.button("Delete New wand replay").click();
  await expect(studio.button(/^Open A tour/)).toHaveAttribute("aria-current", "true");
  await studio.button("Close").click();
  await importLog(studio, bytes);
  await studio.newReplay();
  await studio.tab("Wand");
  await studio.page.getByRole("list", { name: "Recent finds" }).getByRole("button").click();
  await expect(studio.button("Library: mine")).toBeVisible();
  await studio.tab("Replay");
  await expect(studio.current).toContainText("TagThresholdDiscovered");
});

test("what is shared from a deck change has the change, its note, its round and its moment", async ({
  studio,
  browser,
  address,
}, info) => {
  const game = createGame({ config: presets.wand });
  game.playRound();
  const [{ seq }] = game.addCard(presets.wand.wand.cards[0].id);
  game.playRound();
  await importLog(
    studio,
    writeLog({ ...game.log, header: { ...game.log.header, notes: [{ seq, text: "This card" }] } }),
  );
  await studio.goTo("CardAdded");
  await studio.inspector.getByRole("button", { name: "Copy as test" }).click();
  await expect.poll(() => studio.clipboard()).toMatch(/game\.addCard\([^]*game\.playRound\(/);

  await studio.button("Share").click();
  await studio.button("Copy link").click();
  await expect.poll(() => studio.clipboard()).toContain("log=");
  const { bytes } = await saved(studio, "Log file");
  expect(readLog(bytes).header.at).toBe(1);
  for (const log of [readLog(bytes), unpackLog((await studio.clipboard()).split("log=")[1])]) {
    expect(log.header.notes).toEqual([{ seq: 1, text: "This card" }]);
    expect(matchPattern(log, "CardAdded | RoundStarted")).toMatchObject([{ seq: 1 }, { round: 2 }]);
  }

  const other = new StudioPage(await browser.newPage(), address);
  await other.open();
  await importLog(other, bytes);
  await expect(other.current).toContainText("CardAdded");
  const file = info.outputPath("shared.arcana.jsonl");
  writeFileSync(file, bytes);
  await withServer([file], async ({ href }) => {
    await other.page.goto(href);
    await expect(other.button("Library: shared")).toBeVisible();
    await expect(other.current).toContainText("CardAdded");
  });
  await other.page.close();
});

test("a sampled return keeps its interval while a field is invalid", async ({ studio, page }) => {
  await studio.tab("Config");
  const figure = page.getByRole("region", { name: "Return" });
  await expect(figure).toContainText("at 95%");
  await page.getByRole("textbox", { name: "KING weight", exact: true }).fill("2.5");
  await expect(figure).toContainText(/± ?[\d.]+.* at 95%, of the last valid version/);
});

test("a tarot that is taken off every column is no longer shown as forced", async ({ studio, page }) => {
  await studio.tab("Simulate");
  const force = page.getByRole("group", { name: "Force", exact: true });
  await studio.button("Force Cups").click();
  await expect(force).toContainText("Every round is forced");
  for (const col of [1, 3]) await studio.button(`Column ${col}: Cups`).click();
  await expect(force).toContainText("Nothing is forced");
  await expect(force.getByRole("button", { pressed: true })).toHaveCount(0);
});
