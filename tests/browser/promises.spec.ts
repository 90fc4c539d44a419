// What users stored with a release opens whole in every later one. See fixtures/v1 and v2.
import { readFileSync } from "node:fs";
import { exported, pick, replaysIn } from "./files.ts";
import { expect, test } from "./studio.ts";

const text = (name, version = 1) => readFileSync(`fixtures/v${version}/${name}`, "utf8");

/** Runs in the page. Builds the database as that release left it, with none of today's code. */
function writeDatabase({ name, version, stores }) {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, rows } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const row of rows) store.add(row);
    }
  };
  return new Promise((done) => (opening.onsuccess = () => done(opening.result.close())));
}

async function expectWholeLibrary(studio) {
  const { page } = studio;
  await expect.poll(() => replaysIn(studio)).toEqual(expect.arrayContaining(["Version 1, lines", "New wand replay"]));
  await studio.button(/^Library/).click();
  await studio.button("Open Version 1, lines").click();
  await expect(studio.button(/^Library/)).toContainText("Version 1, lines");
  expect(String((await exported(studio, "Whole replay")).bytes)).toBe(text("lines.arcana.jsonl"));

  await expect(page.getByRole("combobox", { name: "Preset" })).toContainText("generous");
  await studio.openOwnArt();
  await expect(page.getByRole("dialog")).toContainText("COIN");
  await page.keyboard.press("Escape");
  await studio.button(/^Cues:/).click();
  await studio.button("turbo").click();
  await studio.button(/^Cues: turbo/).click();
  await studio.button("heavy slashes").click();
  await expect(studio.button(/^Cues: heavy slashes/)).toBeVisible();

  await studio.tab("Wand");
  const finds = page.getByRole("list", { name: "Recent finds" }).getByRole("button");
  await expect(finds).toHaveText([/Simple Cast/, /Fire x3/]);
  await finds.last().click();
  await expect(studio.button(/^Library/)).toContainText("New wand replay");
}

async function openOnDatabase(studio, version) {
  const { page } = studio;
  await page.route("**/empty", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${studio.address}empty`);
  await page.evaluate(writeDatabase, JSON.parse(text("database.json", version)));
  await studio.open();
}

test("version 1's database opens whole", async ({ studio }) => {
  await openOnDatabase(studio, 1);
  await expectWholeLibrary(studio);
});

test("version 1's backup restores whole", async ({ studio, page }) => {
  await studio.open();
  await pick(studio, "Import", "fixtures/v1/backup.zip");
  await expect(page.getByText(/^Restored 2 replays/)).toBeVisible();
  await expectWholeLibrary(studio);
});

test("version 1's link opens at its moment, with its overlays and cue sheet", async ({ studio }) => {
  await studio.open(new URL(text("link.txt")).hash);
  expect(await studio.position()).toBe(30.5);
  await studio.button("Overlays").click();
  await expect(studio.button("Coordinates")).toHaveAttribute("aria-pressed", "true");
  await expect(studio.button(/^Cues: heavy slashes/)).toBeVisible();
});

async function expectSecondLibrary(studio) {
  const { page } = studio;
  for (const name of ["chariot", "books", "classic"]) {
    await studio.button(/^Library/).click();
    await studio.button(`Open ${name}`).click();
    await expect(studio.button(/^Library/)).toContainText(name);
    expect(String((await exported(studio, "Whole replay")).bytes)).toBe(text(`${name}.arcana.jsonl`, 2));
  }
  await expect(page.getByRole("combobox", { name: "Preset" })).toContainText("my classic");
  await expect(page.getByRole("group", { name: "Sound lane" }).locator("canvas").first()).toBeVisible();
  await studio.openOwnArt();
  for (const item of ["STAR", "click.wav", "2 sounds"]) await expect(page.getByRole("dialog")).toContainText(item);
  await page.keyboard.press("Escape");
  await studio.button(/^Cues:/).click();
  await studio.button("turbo").click();
  await studio.button(/^Cues: turbo/).click();
  await studio.button("Big win").click();
  await expect(studio.button(/^Cues: Big win/)).toBeVisible();
}

test("version 2's database opens whole", async ({ studio }) => {
  await openOnDatabase(studio, 2);
  await expectSecondLibrary(studio);
});

test("version 2's backup restores whole", async ({ studio, page }) => {
  await studio.open();
  await pick(studio, "Import", "fixtures/v2/backup.zip");
  await expect(page.getByText(/^Restored 3 replays/)).toBeVisible();
  await expectSecondLibrary(studio);
});

test("version 2's link opens at its moment, with its cue sheet", async ({ studio }) => {
  await studio.open(new URL(text("link.txt", 2)).hash);
  expect(await studio.position()).toBe(7.5);
  await expect(studio.button(/^Cues: Big win/)).toBeVisible();
});
