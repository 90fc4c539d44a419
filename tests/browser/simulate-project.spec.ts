import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { arcana } from "../support/cli.ts";
import { withServer } from "./files.ts";
import { expect, StudioPage, test as base } from "./studio.ts";

const results = (page) => page.getByRole("region", { name: "Results" });
const PAYING = "payLines(spin);";

const test = base.extend({
  /** The game file of a copy of hold-and-win. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async file({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "arcana-coins-"));
    cpSync("docs/examples/hold-and-win", folder, { recursive: true });
    await use(join(folder, "arcana.game.ts"));
    rmSync(folder, { recursive: true });
  },

  /** On that project's Simulate view, asking for 3,000 rounds of seed 9. */
  studio: ({ page, file }, use) =>
    withServer(["--game", file], async ({ href }) => {
      const studio = new StudioPage(page, href);
      await studio.open();
      await studio.tab("Simulate");
      await page.getByRole("textbox", { name: "Seed" }).fill("9");
      await page.getByRole("textbox", { name: "Rounds", exact: true }).fill("3000");
      await use(studio);
      // Before its server goes.
      await page.close();
    }),
});

/** Runs the simulation, saves a rule for round 150, and runs it again. Gives the rule's line. */
async function runWithRule(studio, file, rule) {
  await studio.button("Run the simulation").click();
  await expect(results(studio.page).getByRole("status")).toContainText("Done.");
  const source = readFileSync(file, "utf8");
  writeFileSync(file, source.replace(PAYING, `${PAYING} if (spin.round === 150) { ${rule} }`));
  await expect(studio.page.getByText("rerun is ready to compare")).toBeVisible();
  await expect(results(studio.page)).toContainText("The rules have changed since this run began.");
  await studio.button("Run the simulation").click();
  return source.split("\n").findIndex((line) => line.includes(PAYING)) + 1;
}

test("a user's game gives the command's figures, and its own figure opens a round", async ({ studio, page, file }) => {
  const expected = JSON.parse(
    arcana(["simulate", "--game", file, ..."--seed 9 --rounds 3000 --json".split(" ")]).stdout,
  );
  await studio.button("Run the simulation").click();
  await expect(results(page).getByRole("status")).toContainText("Done. 3,000 rounds");
  await expect(results(page)).toContainText(`${(expected.rtp * 100).toFixed(3)}%`);
  const { triggers } = expected.features.RESPINS;
  await expect(results(page).getByRole("row", { name: new RegExp(`^Respins ${triggers} `) })).toBeVisible();

  await page.getByRole("region", { name: "Coins when the respins end" }).getByRole("button").first().click();
  const [{ firstRound }] = expected.figures.finalCoins.cases;
  await expect(studio.button(`Library: Round ${firstRound} of seed 9`)).toBeVisible();
  await expect(studio.current).toContainText(/FeatureTriggered.*Respins/);
});

test("a rule that throws is shown with its round, file and line", async ({ studio, page, file }) => {
  const line = await runWithRule(studio, file, 'throw new Error("out of coins");');
  await expect(results(page).getByRole("alert")).toContainText("round 150 of seed 9: out of coins");
  await expect(page.getByText(`arcana.game.ts:${line}:`).first()).toBeVisible();
});

test("Cancel stops a rule that never ends, and keeps the rounds before it", async ({ studio, page, file }) => {
  await runWithRule(studio, file, "for (;;);");
  // The last reading before round 150 is at 126 rounds.
  await expect(results(page).getByText("126", { exact: true }).first()).toBeVisible();
  await studio.button("Cancel").click();
  await expect(results(page).getByRole("status")).toContainText("Cancelled. 126 rounds");
  await expect(results(page).getByRole("alert")).toContainText("stopped in rounds 127 to 158 of seed 9");
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes("simulation")).length).toBe(0);
});
