// The studio in a hurry: typing and clicking elsewhere, double-clicking, and reloading.
import { openLosingRound } from "./animating.ts";
import { replaysIn } from "./files.ts";
import { expect, test } from "./studio.ts";

test.use({ viewport: { width: 1280, height: 800 } });
test.beforeEach(({ studio }) => openLosingRound(studio));

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const reel = (studio, seq) => studio.button(new RegExp(`^reel, event ${seq}:`));
const retimed = (studio) => studio.button(/own timing$/);

/** Where the pointer would go, which stays put even if the control doesn't. */
async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a typed delay goes to its own clip, wherever the next click is", async ({ studio, page }) => {
  await reel(studio, 4).click();
  await field(page, "Delay (ms)").fill("300");
  await page.getByTitle(/^Drag to scrub/).click({ position: { x: 70, y: 8 } });
  await expect(retimed(studio)).toHaveAccessibleName("reel, event 4: 150 ms at 650 ms, own timing");

  await reel(studio, 6).click();
  await field(page, "Delay (ms)").fill("40");
  await reel(studio, 3).click();
  await expect(reel(studio, 6)).toHaveAccessibleName("reel, event 6: 150 ms at 990 ms, own timing");
  await expect(field(page, "Delay (ms)")).toHaveValue("0");
  await page.keyboard.press("Control+z");
  await expect(retimed(studio)).toHaveAccessibleName(/^reel, event 4:/);
});

test("refused text stays with its clip, and its warning goes when it is taken back", async ({ studio, page }) => {
  const delay = field(page, "Delay (ms)");
  await reel(studio, 4).click();
  await delay.fill("soon");
  await reel(studio, 5).click();
  await expect(page.getByRole("alert")).toContainText("not “soon”");
  await expect(delay).toHaveValue("0");
  await reel(studio, 4).click();
  await expect(delay).toHaveValue("soon");
  await delay.press("Escape");
  await expect(delay).toHaveValue("0");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a cue that misses its event stays in the tab, and a sheet is saved as it was typed", async ({ studio, page }) => {
  await reel(studio, 4).click();
  const undo = await middleOf(studio.button("Undo timing"));
  await studio.button("Add a cue").click();
  // The sheet is renamed, beside that button.
  expect(await middleOf(studio.button("Undo timing"))).toEqual(undo);
  await field(page, "Cue name").fill("dust");
  await page.keyboard.press("Tab");
  await expect(field(page, "Lane")).toBeFocused();
  await page.getByRole("combobox", { name: "Pattern" }).fill("ReelLanded(col=4)");
  await field(page, "Duration (ms)").fill("900");
  await expect(studio.inspector).toContainText("Its pattern doesn't match this event.");
  await reel(studio, 3).click();
  await field(page, "Delay (ms)").fill("10");

  const json = page.getByRole("textbox", { name: /as JSON/ });
  const openSheets = async () => (await studio.button(/^Cues:/).click(), studio.button(/^Save, edit/).click());
  await openSheets();
  await expect(page.getByRole("dialog")).toContainText("No sheet holds the timing of 1 clip");
  await expect(json).toHaveValue(/"dust", "pattern": "ReelLanded\(col=4\)".*"duration": 900/);
  await json.fill('{"name": "even", "cues": [{"name": "all", "pattern": "*", "duration": 1000, "wait": true}]}');
  await page.keyboard.press("Escape");
  await openSheets();
  await studio.button("Save to the library").click();
  await expect(studio.button("Delete even")).toBeEnabled();
  await expect(page.getByText("lasts 9 s")).toBeVisible();
});

test("what was typed and chosen outlasts another tab, view or replay, and a reload", async ({ studio, page }) => {
  await page.getByRole("combobox", { name: "Frame rate" }).selectOption("24 fps");
  await page.getByRole("separator", { name: "Width of the event list" }).press("ArrowLeft");
  await studio.filter("ReelLanded");
  await studio.tab("Notes");
  await field(page, "Note").fill("Too slow");
  await field(page, "Title").fill("Reels");
  await studio.tab("Simulate");
  await studio.tab("Replay");
  await expect(studio.events.getByRole("option")).toHaveCount(5);
  await studio.newReplay();
  await expect(field(page, "Note")).toHaveValue("");
  await studio.button(/^Library/).click();
  await studio.button(/^Open Reels/).click();
  await studio.tab("Config");
  await studio.reload();
  await expect(page.getByRole("tab", { name: "Config" })).toHaveAttribute("aria-selected", "true");
  await studio.tab("Replay");
  await studio.tab("Notes");
  await expect(field(page, "Note")).toHaveValue("Too slow");
  await expect(page.getByRole("combobox", { name: "Frame rate" })).toHaveValue("24");
  await expect(page.getByRole("separator", { name: "Width of the event list" })).toHaveAttribute(
    "aria-valuenow",
    "284",
  );
});

test("Spin stays under the pointer, and plays the round and seed that were typed", async ({ studio, page }) => {
  const spin = await middleOf(studio.button("Spin"));
  for (const seed of ["67890", "4294967295"]) {
    await field(page, "Round").fill("1234");
    await field(page, "Seed").fill(seed);
    await page.mouse.click(...spin, { delay: 50 });
    await expect(studio.events.getByRole("option", { name: new RegExp(`1,?234.*seed ${seed}`) })).toBeVisible();
    expect(await middleOf(studio.button("Spin"))).toEqual(spin);
  }
});

test("the longest seed leaves the Preset its width, inside the game's pane", async ({ page }) => {
  const preset = page.getByRole("combobox", { name: "Preset" });
  const before = await preset.boundingBox();
  await field(page, "Seed").fill("4294967295");
  await field(page, "Round").fill("1234");
  expect(await preset.boundingBox()).toEqual(before);
  expect(await field(page, "Seed").evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
});

test("a rename moves no row under the click that applies it", async ({ studio, page }) => {
  await studio.saved();
  await studio.button(/^Library/).click();
  const removeNewest = await middleOf(studio.button(/^Delete New lines/));
  await studio.button(/^Rename A tour/).click();
  await field(page, "Title").fill("Renamed");
  await page.mouse.move(...removeNewest);
  await page.mouse.down();
  await expect(studio.button("Open Renamed")).toBeVisible();
  expect(await middleOf(studio.button(/^Delete New lines/))).toEqual(removeNewest);
  await page.mouse.up();
  await expect(page.getByText("Deleted “New lines replay”.")).toBeVisible();
});

test("a warning that a replay is no longer in the library goes when it is restored", async ({ studio, page }) => {
  await studio.tab("Compare");
  await studio.button(/^A tour/).click();
  await studio.button(/^Library/).click();
  await studio.button(/^Delete A tour/).click();
  await expect(page.getByRole("alert")).toContainText("The replay to compare with is no longer in the library.");
  await studio.button("Undo").click();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a double-click opens a dialog, and a notice moves nothing in it", async ({ studio, page }) => {
  await studio.button("Share").dblclick({ delay: 30 });
  const before = await middleOf(studio.button("Log file"));
  await studio.button("Copy link").click();
  await expect(page.getByRole("dialog").getByText("Copied the link.")).toBeVisible();
  expect(await middleOf(studio.button("Log file"))).toEqual(before);
  await page.mouse.click(20, 400);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a double-click forks once and deletes once, but steps twice", async ({ studio, page }) => {
  await studio.playhead.press("Home");
  await studio.button("Step forwards").dblclick();
  expect(await studio.position()).toBe(2);
  await studio.tab("Draws");
  await studio.button("Paint what lands").click();
  await expect(studio.button("Fork the round")).toBeDisabled();
  await page.getByRole("dialog").getByRole("button", { name: "ANGEL", exact: true }).click();
  for (const cell of ["(0,0)", "(1,0)"]) await page.getByRole("dialog").getByRole("button", { name: cell }).click();
  await studio.button("Fork the round").dblclick();
  await expect(page.getByRole("dialog")).toBeHidden();
  await studio.saved();
  await expect.poll(() => replaysIn(studio)).toHaveLength(3);

  await studio.button(/^Library/).click();
  const remove = await middleOf(studio.button(/^Delete New lines/));
  await page.mouse.click(...remove);
  await expect(studio.button(/^Delete New lines/)).toBeHidden();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.keyboard.press("Escape");
  await studio.reload();
  expect(await replaysIn(studio)).toHaveLength(2);
});

test("Space plays and pauses after a click, and presses a button that Tab led to", async ({ studio, page }) => {
  await page.getByRole("combobox", { name: "Speed" }).selectOption("0.1×");
  await studio.playhead.press("Home");
  await reel(studio, 4).click();
  await page.keyboard.press("Space");
  await expect(studio.button("Pause")).toBeVisible();
  await studio.startRound();
  const length = await studio.playhead.getAttribute("aria-valuemax");
  await page.keyboard.press("Space");
  await expect(studio.button("Play")).toBeVisible();
  await expect(studio.playhead).toHaveAttribute("aria-valuemax", length);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(studio.button("Autoplay")).toHaveAttribute("aria-pressed", "true");
});

test("a sign that is typed with Option or AltGr is its key, and one with Ctrl is the browser's", async ({
  studio,
  page,
}) => {
  for (const [keys, moves] of [
    ["Alt+]", true],
    ["Control+Alt+]", true],
    ["Control+]", false],
  ]) {
    await studio.playhead.press("Home");
    await page.keyboard.press(keys);
    expect((await studio.position()) > 0, keys).toBe(moves);
  }
});

test("timing for all like it outlasts a reload, and a refusal names no limit that is out of reach", async ({
  studio,
  page,
}) => {
  const all = page.getByRole("radio", { name: "All like it" });
  await reel(studio, 4).click();
  await all.check();
  await studio.reload();
  await reel(studio, 4).click();
  await expect(all).toBeChecked();

  await field(page, "Round").fill("0");
  await field(page, "Round").blur();
  await expect(page.getByRole("alert")).toContainText("Round must be a whole number of 1 or more");
});

test("an arrow opens a list that would fork, and a dialog that ends by itself gives the focus back", async ({
  studio,
  page,
}) => {
  await page.getByRole("combobox", { name: "Preset" }).selectOption({ label: "classic" });
  await expect(studio.button(/^Library: New classic/)).toBeVisible();
  await studio.spin();
  await studio.saved();
  await studio.tab("Draws");
  await studio.reload();
  const outcome = page.getByRole("combobox", { name: /^Outcome of/ }).first();
  await outcome.press("ArrowDown");
  await expect.poll(() => outcome.evaluate((select) => select.matches(":open"))).toBe(true);
  await page.keyboard.press("Escape");
  await expect(studio.button(/^Library: New classic/)).toBeVisible();

  await studio.button("Export").press("Enter");
  await page.keyboard.press("End");
  await expect(studio.button(/^Timings/)).toBeFocused();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).press("Enter");
  await expect(studio.button("Export")).toBeFocused();
});
