import { createGame, matchPattern, writeLog } from "../../engine/index.ts";
import { pick } from "./files.ts";
import { expect, test } from "./studio.ts";

const forced = (tarotType) => ({ tarots: [{ tarotType, columns: [1, 3] }] });

/** The first seed whose forced first round has a match, with that round's events and the match. */
function roundWith(tarotType, pattern, force = {}) {
  for (let seed = 1; ; seed++) {
    const events = createGame({ seed }).playRound({ force: { ...forced(tarotType), ...force } });
    const [match] = matchPattern(events, pattern);
    if (match) return { seed, events, match };
  }
}

const section = (studio, name) => studio.inspector.getByRole("region", { name, exact: true });

test.beforeEach(({ studio }) => studio.open());

test("why did this cell become a KING in a Cups round?", async ({ studio }) => {
  const { seed, match } = roundWith("T_CUPS", "CellConverted(to=KING)");
  const cell = `(${match.col},${match.row})`;
  await studio.newReplay();
  await studio.spin({ force: "Cups", seed });
  await studio.tab("Why");
  await studio.button(`${cell} KING`).click();

  await expect(section(studio, "Written by").getByRole("button", { name: /^#/ })).toHaveText([
    new RegExp(`ReelLanded\\s+empty → ${match.from}`),
    new RegExp(`CellConverted\\s+${match.from} → KING`),
  ]);
  const because = section(studio, "Because");
  await expect(because.getByRole("button")).toHaveText(
    ["CellConverted", "LowChosen", "FeatureTriggered", "TarotLanded", "SpinStarted", "RoundStarted"].map(
      (type) => new RegExp(type),
    ),
  );
  await expect(because.getByRole("row", { name: /chosen/ })).toContainText(match.from);
});

test("a click in the viewport asks why, and pointing there lights the cell's events", async ({ studio }) => {
  await studio.viewport.click();
  await expect(section(studio, "Written by")).toContainText(/\(\d,\d\) is /);
  await expect(studio.events.locator(".lit").first()).toContainText("ReelLanded");
});

test("why did Death slash that run and not another?", async ({ studio }) => {
  // The tour opens on a cluster of 7 COIN with a diagonal of 3, and one horizontal pair at (2,2).
  const meaning = section(studio, "Meaning");
  await expect(meaning).toContainText("longest horizontal run; failing that its longest vertical, then diagonal");
  await expect(meaning.getByRole("row", { name: "2 horizontal from (2,2) chosen" })).toBeVisible();
  await expect(meaning.getByRole("row", { name: "3 diagonal from (0,2) horizontal comes first" })).toBeVisible();
  await expect(section(studio, "Changed")).toContainText("grid[2][2] COIN → empty");

  await section(studio, "Because")
    .getByRole("button", { name: /ClusterFound/ })
    .click();
  await expect(meaning).toContainText("7 COIN is number 1 of 4");
  await expect(meaning.getByRole("row", { name: /2 SWORD .* fewer cells/ })).toBeVisible();
});

test("when, going backwards from the end, did the grid last grow?", async ({ studio, page }) => {
  const { seed, match } = roundWith("T_DEATH", "GridExpanded(cols=7)");
  await studio.newReplay();
  await studio.spin({ force: "Death", seed });
  await studio.spin({ force: "Cups" });
  await studio.filter("GridExpanded");
  await studio.button("Break on this").click();
  await studio.button("Run back to a breakpoint").click();
  await expect(studio.current).toHaveText(new RegExp(`^\\s*${match.seq}\\s+GridExpanded\\s+grows to 7×5`));

  await page.keyboard.press("Shift+B");
  await expect(studio.current).toContainText("grows to 6×4");
  await page.keyboard.press("Shift+B");
  await expect(page.getByText("No breakpoint matches before this event.")).toBeVisible();
});

test("what would this spin have paid with three slashes?", async ({ studio, page }) => {
  const { seed, events, match } = roundWith("T_DEATH", "SlashesRolled(count=1)");
  const { spin } = events[match.cause - 1];
  const draws = [{ spin, name: "death.slashes", index: 0, value: 3 }];
  const other = createGame({ seed }).playRound({ force: { ...forced("T_DEATH"), draws } });
  const [was, is] = [events, other].map((round) => matchPattern(round, "SpinSettled")[spin].win);

  await studio.newReplay();
  await studio.spin({ force: "Death", seed });
  await studio.goTo("SlashesRolled(count=1)");
  await studio.tab("Draws");
  const slashes = studio.inspector.getByRole("group", { name: "death.slashes" });
  await expect(slashes).toContainText("1 in 3");
  await slashes.getByRole("button", { name: "3" }).click();
  await expect(page.getByText(`this spin pays ${is} (was ${was})`)).toBeVisible();
  await expect(studio.current).toContainText("SpinSettled");

  await studio.button("Open the parent").click();
  await expect(studio.playhead).toHaveAttribute("aria-valuemax", String(events.length));
});

test("a painted grid forks the round, and its win shows as arithmetic", async ({ studio, page }) => {
  await studio.newReplay();
  await studio.button("Raise the bet").click();
  await studio.spin();
  await studio.tab("Draws");
  await studio.button("Paint what lands").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "ANGEL", exact: true }).click();
  for (const col of [0, 1, 2, 3, 4]) await dialog.getByRole("button", { name: `(${col},1)` }).click();
  await studio.button("Fork the round").click();
  await expect(studio.inspector).toContainText("Forked from");

  await studio.goTo("LineWon(line=0)");
  await studio.tab("Event");
  await expect(section(studio, "Meaning").getByRole("row")).toHaveText([
    /paytable: 5 ANGEL\s*400/,
    /bet per line\s*× 2/,
    /pays\s*= 800/,
  ]);

  await studio.button("Compare with the parent").click();
  await expect(page.getByRole("heading", { name: "They first part at #3 ReelLanded" })).toBeVisible();
  await expect(page.getByText(/\d cells differ, outlined/)).toBeVisible();
});

test("play pauses whenever a watched cell changes", async ({ studio }) => {
  await studio.tab("Why");
  await studio.button(/^\(2,2\)/).click();
  await studio.button("Break whenever it changes").click();
  await studio.playhead.press("PageUp");
  await studio.button("Play").click();
  await expect(studio.button("Play")).toBeVisible();
  await expect(studio.current).toHaveText(/CellRefilled\s+\(2,2\)/);
});

test("the filter completes as it is typed, and shows a fault in place", async ({ studio, page }) => {
  const filter = page.getByRole("combobox", { name: "Filter" });
  for (const typed of ["ClusterSl", "(sym", "=SWO"]) {
    await filter.pressSequentially(typed);
    await filter.press("Enter");
  }
  await filter.pressSequentially(")");
  await expect(filter).toHaveValue("ClusterSlashed(symbol=SWORD)");
  await expect(studio.events.getByRole("option").first()).toHaveText(/ClusterSlashed\s+\d SWORD/);

  await studio.filter("LineWon(symbol=KNIG)");
  await expect(page.getByText('At 16: unknown symbol "KNIG". Did you mean "KING"?')).toBeVisible();
});

test("keys step by spin, round and feature, and ? lists them", async ({ studio, page }) => {
  await studio.playhead.press("Home");
  for (const [key, reached] of [
    ["]", /SpinSettled/],
    ["}", /RoundEnded/],
    ["f", /FeatureTriggered\s+Cups/],
    ["F", /FeatureTriggered\s+Death/],
  ]) {
    await studio.playhead.press(key);
    await expect(studio.current).toHaveText(reached);
  }
  await studio.playhead.press("?");
  await expect(page.getByRole("dialog")).toContainText(/Previous feature\s*Shift F/);
});

test("after a jump the list shows its event, with the rows in order and more to scroll to", async ({ studio }) => {
  const game = createGame({ seed: 1 });
  for (let round = 0; round < 200; round++) game.playRound();
  await pick(studio, "Import", "long.arcana.jsonl", writeLog(game.log));
  await expect(studio.playhead).toHaveAttribute("max", String(game.log.events.length));
  const rows = studio.events.getByRole("option");
  for (const seq of [1500, 600, 1900]) {
    await studio.playhead.fill(String(seq));
    await expect(studio.current).toHaveId(`event-${seq}`);
    await expect(studio.current).toBeInViewport();
    await expect(rows.nth(3)).not.toBeInViewport();
    const places = await rows.evaluateAll((all) => all.map((row) => Number(row.ariaPosInSet)));
    expect(places).toEqual(places.map((_, at) => places[0] + at));
  }
  await studio.events.evaluate((list) => list.scrollTo(0, 0));
  await expect(rows.first()).toHaveId("event-1");
  await studio.playhead.press("ArrowUp");
  await expect(studio.current).toBeInViewport();
});

test("a note stays pinned to its event", async ({ studio, page }) => {
  await studio.tab("Notes");
  await page.getByRole("textbox", { name: "Note" }).fill("Why not the <b>diagonal</b>?");
  await studio.button(/^Pin to #/).click();
  await studio.saved();
  await studio.reload();
  await studio.tab("Event");
  await expect(section(studio, "Meaning")).toContainText("Why not the <b>diagonal</b>?");
});

test("autoplay goes on from a breakpoint on a round's last event", async ({ studio, page }) => {
  await studio.newReplay();
  await expect(page.getByText("No events yet.")).toBeVisible();
  await studio.filter("RoundEnded");
  await studio.button("Break on this").click();
  await page.getByRole("combobox", { name: "Speed" }).selectOption("8×");
  await studio.button("Autoplay").click();
  await expect(studio.current).toContainText("RoundEnded");
  await studio.button("Play").click();
  await expect(studio.events.getByRole("option", { name: /RoundStarted/ })).toHaveCount(2);
});

test("a round that only B has is shown alone", async ({ studio, page }) => {
  await studio.newReplay();
  await studio.spin();
  await studio.tab("Compare");
  await studio.button("A tour of the five tarots").click();
  await studio.button(/^Round 3 only in B/).click();
  await expect(page.getByText("A has no round like this one.")).toBeVisible();
  await studio.button(/LowChosen/).click();
  await expect(studio.button(/LowChosen/)).toHaveAttribute("aria-current", "true");
  await studio.playhead.press("Home");
  await expect(page.getByRole("img", { name: "Viewport A" })).toBeVisible();
});
