import { openStressReel } from "./animating.ts";
import { expect, test } from "./studio.ts";

test.use({ viewport: { width: 1280, height: 720 } });

test("each pane folds with its key and gives the game its room, through a reload", async ({ studio, page }) => {
  await openStressReel(studio);
  const width = async () => (await studio.viewport.locator("canvas").boundingBox()).width;
  expect(await width()).toBeGreaterThan(570);
  await studio.playhead.press("4");
  await expect.poll(width).toBeGreaterThan(650);
  await studio.playhead.press("0");
  await expect.poll(width).toBeGreaterThan(940);
  await studio.reload();
  await expect(page.getByRole("region", { name: "Timeline" })).toBeHidden();
  await studio.playhead.press("/");
  await expect(page.locator("#filter")).toBeFocused();
  await studio.button("Unfold the panes").click();
  await expect(page.getByRole("region", { name: "Timeline" })).toBeVisible();
});
