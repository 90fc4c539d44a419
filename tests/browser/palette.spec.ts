import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./studio.ts";

// axe-core adds its own script and styles.
test.use({ viewport: { width: 1280, height: 720 }, bypassCSP: true });

test("the keyboard alone finds actions, learns their keys and picks a game", async ({ studio, page }) => {
  const { keyboard } = page;
  const palette = page.getByRole("dialog", { name: "Palette" });
  const chosen = palette.getByRole("option", { selected: true });
  const faultsIn = async () => (await new AxeBuilder({ page }).include("dialog").analyze()).violations;
  async function find(words, key = "Control+k") {
    await keyboard.press(key);
    await keyboard.type(words);
  }
  async function run(words, key) {
    await find(words, key);
    await keyboard.press("Enter");
  }
  await studio.open();

  // It opens from a field, and gives the focus back.
  await keyboard.press("/");
  await find("");
  expect(await faultsIn()).toEqual([]);
  await keyboard.type("buy");
  await expect(chosen).toHaveText(/Buy a round.*This config sells no feature/s);
  await keyboard.press("Enter");
  await keyboard.press("Escape");
  await expect(page.getByRole("combobox", { name: "Filter" })).toBeFocused();
  await find("step feature");
  await keyboard.press("ArrowDown");
  await expect(chosen).toHaveText(/Previous feature\s*Shift F/);
  await keyboard.press("Enter");
  await expect(studio.current).toHaveText(/FeatureTriggered/);

  // An action brings up the view that it needs.
  await run("config view", "Meta+k");
  await expect(page.getByRole("tab", { name: "Config", selected: true })).toBeVisible();
  await run("force lovers");
  await expect(studio.button("Force Lovers")).toHaveAttribute("aria-pressed", "true");

  await run("choose game");
  await expect(studio.button(/^lines/)).toHaveAttribute("aria-current", "true");
  expect(await faultsIn()).toEqual([]);
  await studio.button(/^clusters/).press("Enter");
  await expect(studio.button(/^Library/)).toHaveText(/New clusters replay/);
  await run("spin");
  await expect(studio.events).toContainText("Round 1");
  await run("open tour");
  await expect(studio.button("Force Death")).toBeVisible();
});
