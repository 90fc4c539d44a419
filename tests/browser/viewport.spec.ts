import { openLosingRound, openStressReel, pixels } from "./animating.ts";
import { distance } from "./pictures.ts";
import { expect, test } from "./studio.ts";

async function chooseRenderer(studio, renderer) {
  await studio.button("Keys and settings").click();
  await studio.page.getByRole("combobox", { name: /renderer/i }).selectOption(renderer);
  await studio.button("Close").click();
  await expect(studio.viewport).toHaveAttribute("data-renderer", renderer);
}

async function press(studio, key, times) {
  for (let done = 0; done < times; done++) await studio.playhead.press(key);
}

for (const renderer of ["canvas", "webgl"]) {
  test(`a frame has the same pixels forwards, backwards and cold, with ${renderer}`, async ({ studio }) => {
    await openStressReel(studio);
    await chooseRenderer(studio, renderer);
    await studio.goTo("GridExpanded(cols=8) -> SlashesRolled");
    await press(studio, "ArrowRight", 10);
    const forwards = await pixels(studio);
    const textures = await studio.viewport.getAttribute("data-textures");
    await press(studio, "ArrowRight", 6);
    expect(await pixels(studio)).not.toBe(forwards);
    await press(studio, "ArrowLeft", 6);
    expect(await pixels(studio)).toBe(forwards);
    await expect(studio.viewport).toHaveAttribute("data-textures", textures);
    await studio.reload();
    await expect(studio.viewport).toHaveAttribute("data-renderer", renderer);
    await expect.poll(() => pixels(studio)).toBe(forwards);
  });
}

test("both renderers tint alike", async ({ studio, page }) => {
  await openLosingRound(studio);
  await page.getByRole("group", { name: "Reels lane" }).getByRole("button").last().dblclick();
  await page.getByRole("combobox", { name: "Keyframes on" }).selectOption("grid");
  await studio.button("Set a key of tint").click();
  await page.getByRole("textbox", { name: "Colour" }).fill("#ff2000");
  await page.keyboard.press("Enter");
  const shots = [];
  for (const renderer of ["canvas", "webgl"]) {
    await chooseRenderer(studio, renderer);
    shots.push(await studio.viewport.locator("canvas").screenshot());
  }
  expect(await distance(page, ...shots)).toBeLessThan(1);
  await chooseRenderer(studio, "canvas");
  await studio.button("Undo timing").click();
  expect(await distance(page, shots[0], await studio.viewport.locator("canvas").screenshot())).toBeGreaterThan(1);
});

test("both renderers draw the same picture, with more textures than one batch takes", async ({ studio, page }) => {
  await openStressReel(studio);
  await studio.toggleOverlay("Coordinates");
  await studio.goTo("GridExpanded(cols=8) -> ClusterSlashed");
  const shots = [];
  for (const renderer of ["canvas", "webgl"]) {
    await chooseRenderer(studio, renderer);
    shots.push(await studio.viewport.locator("canvas").screenshot());
  }
  expect(Number(await studio.viewport.getAttribute("data-textures"))).toBeGreaterThan(32);
  expect(await distance(page, ...shots)).toBeLessThan(1);
});

test("the picture comes back after a lost WebGL context", async ({ studio }) => {
  await openStressReel(studio);
  await chooseRenderer(studio, "webgl");
  await studio.goTo("BoxFormed");
  const before = await pixels(studio);
  const lost = await studio.viewport.locator("canvas").elementHandle();
  await lost.evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await lost.waitForElementState("hidden");
  await expect.poll(() => pixels(studio)).toBe(before);
  await studio.playhead.press("PageUp");
  expect(await pixels(studio)).not.toBe(before);
});

test("nothing is drawn, and no frame is asked for, while paused", async ({ studio, page }) => {
  await openStressReel(studio);
  const draws = await studio.viewport.getAttribute("data-draws");
  const asked = await page.evaluate(async () => {
    let calls = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (calls++, request(callback));
    await new Promise((resolve) => setTimeout(resolve, 500));
    return calls;
  });
  expect(asked).toBe(0);
  await expect(studio.viewport).toHaveAttribute("data-draws", draws);
});

test("a cell can be picked from the keyboard", async ({ studio }) => {
  await openStressReel(studio);
  await studio.goTo("LineWon");
  const position = await studio.position();
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await studio.button(/^Pick cell/).press(key);
  await expect(studio.button(/^Pick cell/)).toHaveAccessibleName("Pick cell (1,1): WILD");
  await expect(studio.inspector).toContainText("(1,1)");
  expect(await studio.position()).toBe(position);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the canvas has a pixel for each of the screen's", async ({ studio }) => {
    await studio.open();
    const density = () => studio.viewport.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth);
    await expect.poll(density).toBe(2);
  });
});
