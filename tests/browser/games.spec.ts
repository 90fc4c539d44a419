import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { readLog } from "../../dist/engine/index.js";
import { arcana, expectSameAsExport, exported, pick, replaysIn, saved, withServer } from "./files.ts";
import { expect, StudioPage, test as base } from "./studio.ts";

const RULES = `import { defineGame, event, field, pay } from "arcana-engine/define";
const Paid = event("Paid", { fields: { payout: field.whole() }, does: [pay({ payout: "payout" })] });
export default defineGame({
  id: "dice", version: "1", grid: { cols: 3, rows: 2 }, events: [Paid],
  settings: { bonus: field.whole({ default: 10 }) },
  config: { symbols: [{ id: "A" }, { id: "B" }] },
  play(spin) {
    spin.land(() => (spin.draws.between("face", 0, 1) ? "A" : "B"));
    // More rules.
    spin.emit(Paid, { payout: spin.config.bonus + 1 });
  },
});
`;

const VIEW = `import { defineView } from "arcana-engine/define";
export default defineView({ explain: { Paid: (paid) => "The dice say " + paid.payout + "." } });
`;

const test = base.extend({
  /** A project's file, and a way to save a change to it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async project({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "arcana-dice-"));
    const file = join(folder, "arcana.game.ts");
    writeFileSync(file, RULES);
    await use({ file, edit: (old, text) => writeFileSync(file, readFileSync(file, "utf8").replace(old, text)) });
    rmSync(folder, { recursive: true });
  },
});

function inProject(page, { file }, use) {
  return withServer(["--game", file], async ({ href }) => {
    const studio = new StudioPage(page, href);
    await studio.open();
    await expect(page.getByText("matches this engine")).toBeVisible();
    await use(studio);
    // Before its server goes.
    await page.close();
  });
}

const winsIn = async (studio) =>
  readLog((await exported(studio, "Whole replay")).bytes)
    .events.filter(({ type }) => type === "RoundEnded")
    .map(({ win }) => win);

test("a copied command and a copied test name the game's file", async ({ page, project }) => {
  await inProject(page, project, async (studio) => {
    await studio.spin();
    await studio.spin();
    await expectSameAsExport(studio, await studio.copyCommand());

    const round = (await exported(studio, "This round")).bytes;
    await studio.button("Copy as test").click();
    const { stdout } = arcana(["export", "-", "--as", "test", "--game", project.file], round);
    expect(stdout).toMatch(/import rules from ".*arcana-dice-/);
    await expect.poll(() => studio.clipboard()).toBe(stdout);
  });
});

test("a log without its code opens, is kept and backed up, and says which game the rest needs", async ({
  studio,
  page,
  project,
}) => {
  const log = arcana(["play", "--game", project.file, "--rounds", "3"]).stdout;
  await studio.open();
  await pick(studio, "Import", "theirs.arcana.jsonl", log);
  await expect(page.getByText("needs dice to check")).toBeVisible();
  await studio.goTo("Paid", 1);
  await expect(studio.current).toContainText("Paid");
  await studio.playhead.press("s");
  await expect(page.getByRole("alert")).toContainText("needs the rules of “dice”");
  await studio.saved();
  await studio.reload();
  expect(String((await exported(studio, "Whole replay")).bytes)).toBe(log);

  // A page of the first release lists this store, and would spin the tarot slot onto anything in it.
  const released = await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("arcana"));
    return (await done(database.transaction("replays").objectStore("replays").getAll())).map(({ label }) => label);
  });
  expect(released).toEqual(["A tour of the five tarots"]);

  await studio.button(/^Library/).click();
  await expect(studio.button("Open theirs")).toContainText("dice ·");
  const backup = await saved(studio, "Back up");
  await studio.button("Delete theirs").click();
  await pick(studio, "Restore a backup", backup.name, backup.bytes);
  await expect(studio.button("Open theirs")).toBeVisible();
});

test("a saved rule is rerun beside the replay, and Spin then goes on in a new one", ({ page, project }) =>
  inProject(page, project, async (studio) => {
    await studio.goTo("Paid");
    const position = await studio.position();
    project.edit("+ 1", "+ 2");
    await expect(page.getByRole("region", { name: "First difference" })).toContainText("payout 11 → 12");
    project.edit("default: 10", "default: 20");
    await expect(page.getByRole("region", { name: "First difference" })).toContainText("payout 11 → 22");
    expect(await studio.position()).toBe(position);
    expect(await replaysIn(studio)).toHaveLength(1);

    await studio.tab("Replay");
    await studio.button("Spin").click({ clickCount: 3 });
    await expect(page.getByText(/was recorded on other rules.*changed: bonus/)).toBeVisible();
    await expect.poll(() => winsIn(studio)).toEqual([22, 22, 22]);
    expect(await replaysIn(studio)).toHaveLength(2);
  }));

test("a saved rule leaves whoever is tuning where they are, with the rerun a click away", ({ page, project }) =>
  inProject(page, project, async (studio) => {
    const ready = page.getByRole("status").filter({ hasText: "rerun is ready" });
    const shown = page.getByRole("tablist", { name: "Views" }).getByRole("tab", { selected: true });
    await studio.tab("Simulate");
    project.edit("+ 1", "+ 2");
    await expect(ready).toBeVisible();
    await expect(shown).toHaveText("Simulate");
    await studio.tab("Compare");
    await expect(page.getByRole("region", { name: "First difference" })).toContainText("payout 11 → 12");
    await expect(ready).toBeHidden();

    await studio.tab("Config");
    await studio.button(/^Library/).click();
    project.edit("+ 2", "+ 3");
    await ready.getByRole("button", { name: "Compare" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.getByRole("region", { name: "First difference" })).toContainText("payout 11 → 13");
  }));

test("a painting is not carried to a replay that a notice opens", ({ page, project }) =>
  inProject(page, project, async (studio) => {
    project.edit("+ 1", "+ 2");
    await expect(page.getByRole("region", { name: "First difference" })).toBeVisible();
    await studio.tab("Replay");
    await studio.tab("Draws");
    await studio.holdNotices();
    await studio.button("Spin").click();
    await expect(studio.button(/^Library: New/)).toBeVisible();
    await studio.button("Paint what lands").click();
    await page.getByRole("dialog").getByRole("button", { name: "Go back" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
  }));

test("a rule that throws shows its line, and the same round plays once it is mended", ({ page, project }) =>
  inProject(page, project, async (studio) => {
    project.edit("// More rules.", 'if (spin.round === 2) throw new Error("no dice");');
    await expect(page.getByText("Every event is the same")).toBeVisible();
    await studio.tab("Replay");
    await studio.button("Spin").click();
    await expect(page.getByRole("alert")).toContainText(/arcana\.game\.ts:9.*round 2 of seed 1: no dice/s);
    await expect(page.getByRole("textbox", { name: "Round" })).toHaveValue("2");

    project.edit("=== 2", "=== 99");
    await expect(page.getByRole("alert")).toBeHidden();
    await studio.tab("Replay");
    await studio.button("Spin").click();
    await expect.poll(() => winsIn(studio)).toEqual([11, 11]);
  }));

test("a rule that never ends is stopped, and a reload does not run it again", ({ page, project }) =>
  inProject(page, project, async (studio) => {
    project.edit("// More rules.", "while (spin.round > 0);");
    await expect(page.getByRole("alert")).toContainText("not come back from round 1 of seed 1");
    await studio.button("Stop").click();
    await expect(page.getByRole("alert")).toContainText("Stopped the rules in round 1 of seed 1");

    await studio.reload();
    await expect(studio.button(/^not checked/)).toBeVisible();
    project.edit("while (spin.round > 0);", "// Mended.");
    await expect(page.getByText("Every event is the same")).toBeVisible();
    await expect(page.getByText("matches this engine")).toBeVisible();
  }));

test("a fork of a fork says which earlier pick it drops", ({ page, project }) => {
  const draws = `if (spin.draws.between("again", 0, 1)) spin.draws.between("second", 0, 1);`;
  project.edit("// More rules.", draws);
  return inProject(page, project, async (studio) => {
    const outcomes = (draw) => page.getByRole("group", { name: draw, exact: true });
    await studio.tab("Draws");
    const again = outcomes("again").getByRole("button", { name: "1" });
    await again.click();
    await expect(again).toHaveAttribute("aria-pressed", "true");
    await outcomes("second").getByRole("button", { pressed: false }).click();
    await expect(outcomes("second")).toContainText("forced");
    await expect(page.getByRole("alert")).toBeHidden();

    await outcomes("again").getByRole("button", { name: "0" }).click();
    await expect(page.getByRole("alert")).toContainText(/drops 1 earlier pick.*"second"/);
    await studio.button("Open the parent").click();
    await expect(page.getByRole("alert")).toBeHidden();
  });
});

test("a saved view shows at once, and the HTML file carries it", ({ page, context, project }, info) =>
  inProject(page, project, async (studio) => {
    await studio.goTo("Paid");
    writeFileSync(join(dirname(project.file), "arcana.view.ts"), VIEW);
    await expect(studio.inspector).toContainText("The dice say 11.");

    const file = info.outputPath("shared.html");
    writeFileSync(file, (await exported(studio, "HTML file that opens anywhere")).bytes);
    const shared = new StudioPage(await context.newPage(), pathToFileURL(file).href);
    await shared.open();
    await expect(shared.inspector).toContainText("The dice say 11.");
    await expect(shared.page.getByText("needs dice to check")).toBeVisible();
  }));

test("a first visit opens on the feature that the project adds", ({ page }) =>
  inProject(page, { file: "docs/examples/chariot/arcana.game.ts" }, async (studio) => {
    await expect(studio.button("Library: A tour of The Chariot")).toBeVisible();
    await studio.playhead.press("Shift+F");
    await expect(studio.current).toHaveText(/FeatureTriggered\s+Chariot/);
  }));
