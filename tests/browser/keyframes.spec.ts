import { openLosingRound, pixels } from "./animating.ts";
import { expect, test } from "./studio.ts";

test("keys are set, dragged and undone, and draw the same from either side", async ({ studio, page }) => {
  await openLosingRound(studio);
  await page.getByRole("group", { name: "Reels lane" }).getByRole("button").last().dblclick();
  await studio.button("Add a cue").click();
  await page.getByRole("combobox", { name: "Effect" }).selectOption("none");
  await page.getByRole("combobox", { name: "Keyframes on" }).selectOption("grid");
  const plain = await pixels(studio);
  const type = async (name, text) => {
    await page.getByRole("textbox", { name }).fill(text);
    await page.keyboard.press("Enter");
  };
  await studio.button("Set a key of rotation").click();
  await type("Time in the clip", "200");
  await type("Degrees clockwise", "12");
  await studio.button("Set a key of tint").click();
  await type("Colour", "#ff8000");
  const track = page.getByRole("group", { name: "Keys of rotation" }).getByRole("button");
  await expect(track).toHaveCount(3);

  await track.first().click();
  await studio.button("rotation 12 at 200 ms").click();
  const forwards = await pixels(studio);
  await page.screenshot({ path: "/tmp/scratch/art/keys.png" });
  await track.last().click();
  await track.nth(1).click();
  expect(await pixels(studio)).toBe(forwards);
  expect(forwards).not.toBe(plain);

  const { x, y } = await track.nth(1).boundingBox();
  await page.mouse.move(x + 7, y + 7);
  await page.mouse.down();
  await page.mouse.move(x + 37, y + 7, { steps: 3 });
  await page.mouse.up();
  await expect(track.nth(1)).toHaveAccessibleName(/^rotation 12 at (2[89]|3[0-2])\d ms/);
  await page.keyboard.press("Delete");
  await expect(track).toHaveCount(2);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect(track.nth(1)).toHaveAccessibleName("rotation 12 at 200 ms");
});
