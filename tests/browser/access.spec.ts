import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./studio.ts";

async function expectNothingSerious(page, where) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const found = serious.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect.soft(found, where).toEqual([]);
}

async function expectNoOverflow(page, where) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect.soft(overflow, where).toEqual([0, 0]);
}

// axe-core adds its own script and styles.
test.use({ viewport: { width: 1280, height: 720 }, bypassCSP: true });

test.beforeEach(({ studio }) => studio.open());

test("axe finds nothing serious in the inspector's tabs", async ({ studio, page }) => {
  await studio.button("Break on this type").click();
  await studio.viewport.click();
  for (const name of await studio.inspector.getByRole("tab").allInnerTexts()) {
    await studio.tab(name);
    await expectNothingSerious(page, name);
  }
});

test("every view fits 1280×720, and axe finds nothing serious in it", async ({ studio, page }) => {
  await studio.tab("Compare");
  await studio.button("The ways preset").click();
  for (const name of await page.getByRole("tablist", { name: "Views" }).getByRole("tab").allInnerTexts()) {
    await studio.tab(name);
    await expectNothingSerious(page, name);
    await expectNoOverflow(page, name);
  }
});

test("axe finds nothing serious in the dialogs", async ({ studio, page }) => {
  await studio.tab("Draws");
  for (const name of [/^Library/, "Keys and settings", "Paint what lands", "Share", "Own art"]) {
    await (name === "Own art" ? studio.openOwnArt() : studio.button(name).click());
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectNothingSerious(page, String(name));
    await page.keyboard.press("Escape");
  }
});

test("the keyboard alone forces a feature, spins, and asks why", async ({ studio, page }) => {
  async function tabTo(control, key = "Tab") {
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press(key);
    }
    throw new Error(`${control} can't be reached with ${key}.`);
  }
  await tabTo(studio.button("Force Lovers"));
  await page.keyboard.press("Enter");
  await tabTo(studio.button("Spin"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+F");
  await expect(studio.current).toHaveText(/FeatureTriggered\s+Lovers, from cols 1, 3/);

  await tabTo(studio.button(/^Pick cell/), "Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(studio.inspector.getByRole("heading", { name: "(1,0) is T_LOVERS (tall)" })).toBeVisible();
});
