import AxeBuilder from "@axe-core/playwright";
import { unzipSync } from "fflate";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./studio.ts";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const noFeature = (page) => page.getByRole("region", { name: "Return" }).getByRole("row", { name: /^No feature/ });

async function choose(studio, menu, item) {
  await studio.button(menu).click();
  await studio.button(item).click();
}

async function importFrom(studio, item, files) {
  const [chooser] = await Promise.all([
    studio.page.waitForEvent("filechooser"),
    choose(studio, "Import a config", item),
  ]);
  await chooser.setFiles(files);
}

async function exported(studio, item) {
  const [file] = await Promise.all([studio.page.waitForEvent("download"), choose(studio, "Export the config", item)]);
  return readFileSync(await file.path());
}

const jsonFile = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });

test.beforeEach(async ({ studio }) => {
  await studio.open();
  await studio.tab("Config");
  await choose(studio, "Open", "lines");
});

test("the return follows each edit, and a fault is named and blocks play", async ({ studio, page }) => {
  await expect(noFeature(page)).toContainText("66.23%");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await field(page, "Line bets").fill("5");
  await expect(noFeature(page)).toContainText("331.15%");
  await expect(page.getByText("This pays out more than it takes in.")).toBeVisible();
  await expect(field(page, "Name")).toHaveValue("lines edit 1");

  await field(page, "KING weight").fill("2.5");
  await expect(page.getByRole("complementary").getByRole("alert")).toContainText("symbols.KING.baseWeight: ");
  await expect(field(page, "KING weight")).toHaveAttribute("aria-invalid", "true");
  await expect(studio.button("Play with this config")).toBeDisabled();
  await expect(studio.button("Keep")).toBeDisabled();

  await studio.button("Undo the edit").click();
  await expect(field(page, "KING weight")).toHaveValue("3");
  await studio.button("Undo the edit").click();
  await expect(noFeature(page)).toContainText("66.23%");
  await expect(field(page, "Name")).toHaveValue("lines");
});

test("a setting keeps its text while it is typed, and is tidied on leaving it", async ({ studio, page }) => {
  const thresholds = field(page, "Death: Thresholds");
  await thresholds.clear();
  await thresholds.pressSequentially("4,8 ,");
  await expect(thresholds).toHaveValue("4,8 ,");
  await field(page, "Start balance").click();
  await expect(thresholds).toHaveValue("4, 8");

  await field(page, "Start balance").fill("1,000");
  await studio.tab("Replay");
  await studio.tab("Config");
  await expect(field(page, "Start balance")).toHaveValue("1000");
  await field(page, "Line bets").fill("7");
  await choose(studio, "Open", "lines");
  await expect(field(page, "Line bets")).toHaveValue("25");
});

test("every kind of edit reaches the exported file", async ({ studio, page }) => {
  await studio.button("Pay a longer run").click();
  await studio.button("Pay a longer run").click();
  await field(page, "COIN pay for 7").pressSequentially("1");
  await field(page, "COIN pay for 7").fill("90");
  await page.getByRole("combobox", { name: "FLEUR tier" }).selectOption("PREMIUM");
  await studio.button("Remove DICE").click();
  await field(page, "The id of a new symbol").fill("MOON");
  await studio.button("Add the symbol").click();
  await studio.button("Remove line 0").click();
  await field(page, "Rows of line 0").fill("0 0, 2 2 2");
  await field(page, "Tarots: Priority").fill("CUPS, DEATH");
  await field(page, "Death: Thresholds").clear();
  await field(page, "Death: Thresholds").pressSequentially("4, 8");
  await field(page, "Fool: Three or more: Multiplier").fill("7");

  const config = JSON.parse(String(await exported(studio, "As one JSON file")));
  expect(config.symbols[1].payValues).toEqual([0, 0, 5, 10, 25, 25, 90]);
  expect(config.pools.PREMIUM).toEqual(["FLEUR", "SKULLCROSS", "KING", "ANGEL"]);
  expect(config.symbols.at(-1).id).toBe("MOON");
  expect([config.paylines.length, config.paylines[0]]).toEqual([24, [0, 0, 2, 2, 2]]);
  expect(config).toMatchObject({
    tarots: { priority: ["CUPS", "DEATH"] },
    features: { death: { thresholds: [4, 8] }, fool: { threeOrMore: { multiplier: 7 } } },
  });
});

test("a config is kept by name, outlasts a reload, and can be played", async ({ studio, page }) => {
  await field(page, "Start balance").fill("777");
  await field(page, "Name").fill("Thin purse");
  await studio.button("Keep").click();
  await expect(page.getByText("Kept “Thin purse” in the library.")).toBeVisible();
  await field(page, "Line bets").fill("30");
  await studio.reload();
  await studio.tab("Config");
  await expect(field(page, "Line bets")).toHaveValue("30");
  await choose(studio, "Open", "Thin purse");
  await expect(field(page, "Line bets")).toHaveValue("25");

  await studio.button("Delete from the library").click();
  await expect(page.getByText("Not kept yet")).toBeVisible();
  await studio.button("Undo").click();
  await expect(page.getByText("Kept in the library")).toBeVisible();

  await studio.button("Play with this config").click();
  await expect(studio.button("Library: New Thin purse replay")).toBeVisible();
  await expect(page.getByText("777", { exact: true })).toBeVisible();
});

test("a folder of three goes out and comes back, and a bad file changes nothing", async ({ studio, page }, info) => {
  await studio.button("Remove DICE").click();
  await field(page, "KING pay for 5").fill("321");
  const whole = String(await exported(studio, "As one JSON file"));
  const folder = info.outputPath("tuned");
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(unzipSync(await exported(studio, "As three files, zipped")))) {
    writeFileSync(join(folder, name), bytes);
  }
  await choose(studio, "Open", "ways");
  await importFrom(studio, "From a folder of three…", folder);
  await expect(field(page, "KING pay for 5")).toHaveValue("321");
  expect(String(await exported(studio, "As one JSON file"))).toBe(whole);

  await importFrom(studio, "From files…", jsonFile("part.json", '{"lineBets": 40}'));
  await expect(field(page, "Line bets")).toHaveValue("40");
  await importFrom(studio, "From files…", jsonFile("bad.json", '{"lineBets": 9,\n"featurs": {}}'));
  await expect(page.getByText(/bad\.json:2: .*Did you mean "features"/)).toBeVisible();
  await expect(field(page, "Line bets")).toHaveValue("40");
});

test("the open replay is rerun under the edited config", async ({ studio, page }) => {
  await page.getByRole("checkbox", { name: "Death: Reset reap bar" }).uncheck();
  await studio.button("Rerun the open replay under it").click();
  await expect(page.getByRole("tab", { name: "Compare" })).toHaveAttribute("aria-selected", "true");
  await expect(page.getByText("Rerun under lines edit 1").first()).toBeVisible();
  await expect(page.getByText("GridExpanded").first()).toBeVisible();
});

test("a reel game's spreadsheets paste in, are typed in, copy back and download", async ({ studio, page }) => {
  const paste = async (name, text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await field(page, name).press("ControlOrMeta+V");
  };
  const returns = page.getByRole("region", { name: "Return" });
  await choose(studio, "Open", "classic");
  await expect(returns).toContainText("Exact");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  // Every line is then five BELL, and there is a line for each line bet.
  await paste("Reel 0", "bell\tbell\tbell\tbell\tbell\r\n");
  await field(page, "BELL pay for 4").fill("77");
  await paste("BELL pay for 4", "1\t2\r\n");
  await expect(returns.getByRole("row", { name: /^Lines/ })).toContainText("200.000%");

  const last = field(page, "Reel 4");
  await last.press("ControlOrMeta+End");
  await last.pressSequentially("\nplum\nplun");
  await expect(returns.getByRole("row", { name: /^Lines/ })).toContainText("150.000%");
  await last.blur();
  await expect(page.getByText('Reel 4, stop 2: unknown symbol "plun". Did you mean "PLUM"?')).toBeVisible();
  await last.press("Escape");
  await expect(last).toHaveValue("BELL\nPLUM");
  await expect(page.getByRole("row", { name: /^Stops/ })).toHaveText(/1\s*1\s*1\s*1\s*2/);

  await studio.button("Copy the paytable").click();
  await expect.poll(() => studio.clipboard()).toContain("BELL\t\t\t0\t0\t18\t1\t2");
  await studio.button("Undo the edit").click();
  const files = unzipSync(await exported(studio, "As three files, zipped"));
  expect(String(Buffer.from(files["strips.csv"])).split("\n")[1]).toMatch(/^(BELL,){4}BELL/);
  expect(String(Buffer.from(files["paytable.csv"]))).toContain("BELL,0,0,18,1,2");
});
