import { expect, test } from "./studio.ts";

test("a designer forces a reel game's stops and scatters, traces a cell and buys a round", async ({ page, studio }) => {
  await studio.open();
  const preset = page.getByRole("combobox", { name: "Preset" });
  await preset.selectOption({ label: "classic" });
  await page.getByRole("textbox", { name: "Stop of column 1" }).fill("12");
  await page.getByRole("textbox", { name: "Scatters" }).fill("3");
  await studio.spin();
  await studio.goTo("FeatureTriggered");
  await expect(studio.current).toContainText("Free spins");
  await studio.tab("Draws");
  await expect(studio.inspector.getByRole("group", { name: "reels.stop col 4" })).toBeVisible();

  // The middle of the viewport is in (2,1), and a cell to its left is (1,1).
  const { width, height } = await studio.viewport.boundingBox();
  const cell = (132 / 540) * Math.min(height, (width * 540) / 960);
  await studio.viewport.click({ position: { x: width / 2 - cell, y: height / 2 } });
  await expect(studio.inspector).toContainText("It is place 13 on the strip of column 1.");
  await expect(studio.button(/^Buy/)).toBeHidden();

  await preset.selectOption({ label: "cascade" });
  await studio.button("Buy 1,000").click();
  await studio.goTo("RoundStarted");
  await expect(studio.current).toContainText("bought");
  await expect(page.getByRole("group", { name: "Balance" })).toContainText("9,000");
});
