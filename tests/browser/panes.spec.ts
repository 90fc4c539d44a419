import { openStressReel } from "./animating.ts";
import { expect, test } from "./studio.ts";

test.use({ viewport: { width: 1280, height: 720 } });

test("each pane folds with its key and gives the game its room, through a reload", async ({ studio, page }) => {
  await openStressReel(studio);
  const width = async () => (await studio.viewport.locator("canvas").boundingBox()).width;
  expect(await width()).toBeGreaterThan(625);
  await studio.playhead.press("4");
  await expect.poll(width).toBeGreaterThan(650);
  await studio.playhead.press("0");
  await expect.poll(width).toBeGreaterThan(990);
  await studio.reload();
  await expect(page.getByRole("region", { name: "Timeline" })).toBeHidden();
  await studio.playhead.press("/");
  await expect(page.locator("#filter")).toBeFocused();
  await studio.button("Unfold the panes").click();
  await expect(page.getByRole("region", { name: "Timeline" })).toBeVisible();
});

test("tracks of keys and notices get room of their own, and a failure stays out of a later dialog", async ({
  studio,
  page,
}) => {
  await openStressReel(studio);
  await studio.goTo("ReelLanded");
  const lane = (name) => page.getByRole("group", { name: `${name} lane` });
  const { height } = await lane("Reels").boundingBox();
  await lane("Reels").getByRole("button").first().click();
  await page.getByRole("combobox", { name: "Keyframes on" }).selectOption("grid");
  for (const track of ["x", "tint"]) await studio.button(`Set a key of ${track}`).click();
  expect((await lane("Reels").boundingBox()).height).toBeCloseTo(height, 0);
  await expect(lane("Sound")).toBeInViewport({ ratio: 0.95 });
  const name = studio.button("Cues: normal, edited").locator(".ellipsis");
  expect(await name.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "not a log");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  const failure = page.getByRole("alert").filter({ hasText: "Pasted text" });
  const timeline = await page.getByRole("group", { name: "Transport" }).boundingBox();
  await expect.poll(async () => (await failure.boundingBox()).y).toBeLessThan(timeline.y);
  await studio.button("Share").click();
  await expect(failure).toBeHidden();
  await studio.button("Close").click();
  await expect(failure).toBeVisible();
});
