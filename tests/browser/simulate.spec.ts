import AxeBuilder from "@axe-core/playwright";
import { readFileSync } from "node:fs";
import { arcana } from "../support/cli.ts";
import { expect, test } from "./studio.ts";

const results = (page) => page.getByRole("region", { name: "Results" });
const chart = (page, name) => page.getByRole("region", { name });
const type = (page, name, text) => page.getByRole("textbox", { name, exact: true }).fill(text);

test.beforeEach(async ({ studio, page }) => {
  await studio.open();
  await studio.tab("Simulate");
  await page.getByRole("combobox", { name: "Config" }).selectOption("lines");
});

test("a simulated round opens under the cue sheet in use", async ({ studio, page }) => {
  await studio.tab("Replay");
  await studio.button("Cues: normal").click();
  await studio.button("turbo").click();
  await studio.tab("Simulate");
  await type(page, "Rounds", "1,000");
  await studio.button("Run the simulation").click();
  await chart(page, "Largest wins").getByRole("button").first().click();
  await expect(studio.button(/^Library: Round \d+ of seed 1/)).toBeVisible();
  await expect(studio.button("Cues: turbo")).toBeVisible();
});

test("a tool's tab starts nothing, and Enter starts the tool that is showing", async ({ studio, page }) => {
  await studio.tab("Return");
  await expect(results(page)).toContainText("What is the return, precisely?");
  await studio.tab("Find");
  await expect(results(page)).toContainText("Which round does that?");
  await type(page, "Matches wanted", "2");
  await page.keyboard.press("Enter");
  await expect(results(page).getByRole("status")).toContainText("Done. Found 2");

  await studio.button(/^Library/).click();
  await studio.button("Of another game").click();
  await studio.button(/^classic/).click();
  await studio.tab("Simulate");
  await expect(results(page)).toContainText("Which round does that?");
});

test("a simulation gives the command's figures, and its rows open their rounds", async ({ studio, page }) => {
  const expected = JSON.parse(arcana("simulate --rounds 200000 --seed 7 --json".split(" ")).stdout);
  await type(page, "Seed", "7");
  await type(page, "Rounds", "2e5");
  await studio.button("Run the simulation").click();
  await expect(results(page).getByRole("status")).toContainText("Done. 200,000 rounds of lines", { timeout: 60_000 });
  await expect(results(page)).toContainText(`${(expected.rtp * 100).toFixed(3)}%`);
  await expect(page.getByRole("img", { name: "The return by rounds played" })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await chart(page, "Largest wins").getByRole("button").first().click();
  await expect(studio.button(`Library: Round ${expected.maxWin.round} of seed 7`)).toBeVisible();
  await studio.playhead.press("End");
  await expect(studio.current).toContainText(expected.maxWin.win.toLocaleString("en-US"));

  // The results are still there.
  await studio.tab("Simulate");
  await chart(page, "Features").getByRole("button", { name: "Lovers" }).click();
  await expect(studio.current).toContainText(/FeatureTriggered.*Lovers/);

  await studio.tab("Simulate");
  const bar = chart(page, "Wins by size").getByRole("row", { name: /^50 to 100/ });
  await bar.click({ position: { x: (await bar.boundingBox()).width * 0.8, y: 10 } });
  const { firstRound } = expected.histogram.find(({ fromBets }) => fromBets === 50);
  await expect(studio.button(`Library: Round ${firstRound} of seed 7`)).toBeVisible();

  await studio.tab("Simulate");
  const [report] = await Promise.all([page.waitForEvent("download"), studio.button("Save the report").click()]);
  expect(readFileSync(await report.path(), "utf8")).toContain("lines: 200,000 simulated rounds");
});

test("a long run shows live figures, leaves the page working, and can be cancelled", async ({ studio, page }) => {
  await type(page, "Rounds", "1000000000000");
  await studio.button("Force Death").click();
  await studio.button("Run the simulation").click();
  const sizes = chart(page, "Death's final grid");
  await expect(sizes).not.toHaveText(await sizes.textContent());

  await studio.tab("Replay");
  await studio.playhead.press("End");
  await expect(studio.current).toContainText("RoundEnded");
  await studio.tab("Simulate");
  await studio.button("Cancel").click();
  await expect(results(page).getByRole("status")).toContainText(/Cancelled\. [\d,]+ rounds of lines, each forced/);
  await expect.poll(() => page.workers().length).toBe(0);

  await sizes.getByRole("button", { name: "7×5" }).click();
  await expect(studio.current).toContainText(/FeatureTriggered.*Death/);
});

test("the return is exact where it can be, and can be tabulated over a setting", async ({ studio, page }) => {
  await studio.tab("Return");
  await type(page, "Seconds at most", "1");
  await studio.button("Compute the return").click();
  await expect(results(page).getByRole("row", { name: /^No feature/ })).toContainText(/66\.230%\s*exact/);
  await expect(results(page).getByRole("row", { name: /^Priestess/ })).toContainText("1,388.6");
  await studio.button("Priestess").click();
  await expect(studio.current).toContainText(/FeatureTriggered.*Priestess/);

  await studio.tab("Simulate");
  await type(page, "Vary one setting (optional)", "linebets=25,50");
  await studio.button("Compute the return").click();
  await expect(page.getByText('Did you mean "lineBets"?')).toBeVisible();
  await type(page, "Vary one setting (optional)", "lineBets=25,50");
  await studio.button("Compute the return").click();
  await expect(results(page).getByRole("row", { name: /^50 / })).toContainText(/33\.1[12]%/);
});

test("a search opens a round at its match, and says when nothing matches", async ({ studio, page }) => {
  await studio.tab("Find");
  await page.getByRole("combobox", { name: "Pattern" }).fill("GridExpanded(cols=8)");
  await type(page, "Matches wanted", "2");
  await studio.button("Search").click();
  await expect(results(page).getByRole("status")).toContainText("Found 2", { timeout: 60_000 });
  await chart(page, "Matches").getByRole("button").first().click();
  await expect(studio.current).toContainText(/GridExpanded.*8×6/);

  await studio.tab("Simulate");
  await page.getByRole("combobox", { name: "Pattern" }).fill("GridExpanded(cols=9)");
  await type(page, "Rounds at most", "5000");
  await studio.button("Search").click();
  await expect(results(page).getByRole("status")).toContainText("Nothing matches in 5,000 rounds");
});

test("a worker that dies fails the run, and no short total is shown", async ({ studio, page, errors }) => {
  await type(page, "Rounds", "1000000000000");
  await studio.button("Run the simulation").click();
  await expect(chart(page, "Features")).toBeVisible();
  await page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error("out of cards"))));
  await expect(results(page).getByRole("alert")).toContainText(/a worker died .*out of cards/);
  await expect(chart(page, "Features")).toBeHidden();
  errors.splice(0, Infinity, ...errors.filter((error) => !error.includes("out of cards")));
});

test("what was typed in the form outlasts a reload, whether or not it was applied", async ({ studio, page }) => {
  await type(page, "Seed", "7");
  await studio.tab("Return");
  await type(page, "Vary one setting (optional)", "lineBets=25,");
  await studio.tab("Find");
  await page.getByRole("combobox", { name: "Pattern" }).fill("LineWon(count=5)");
  await type(page, "Rounds at most", "4000");
  await studio.reload();
  await expect(page.getByRole("combobox", { name: "Config" })).toHaveValue("preset lines");
  await expect(page.getByRole("combobox", { name: "Pattern" })).toHaveValue("LineWon(count=5)");
  await expect(page.getByRole("textbox", { name: "Rounds at most" })).toHaveValue("4000");
  await studio.tab("Return");
  await expect(page.getByRole("textbox", { name: "Seed" })).toHaveValue("7");
  await expect(page.getByRole("textbox", { name: "Vary one setting (optional)" })).toHaveValue("lineBets=25,");
});
