import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./studio.ts";

const field = (page, name) => page.getByLabel(name, { exact: true });

async function open(studio, preset) {
  await studio.button("Open").click();
  await studio.button(preset).click();
}

test("tuning is one edit to undo, can be cancelled, and replaces no edit unasked", async ({ studio, page }) => {
  const card = page.getByRole("region", { name: "Tune" });
  const live = page.getByRole("region", { name: "Return" });
  await studio.open();
  await studio.tab("Config");
  await open(studio, "lines");
  await studio.button("Tune it to a return…").click();
  await field(page, "Other targets (optional)").fill("hitRate=40%, deth.odds = 1 in 1,500");
  await studio.button("Tune").click();
  await expect(page.getByText('Other targets: unknown target "deth.odds". Did you mean "death.odds"?')).toBeVisible();
  await field(page, "Other targets (optional)").fill("");
  await studio.button("Tune").dblclick();
  await card.getByRole("button", { name: "Cancel" }).click();
  await expect(card.getByRole("status")).toContainText("Cancelled.");

  await open(studio, "classic");
  await expect(field(page, "What may change")).toHaveValue("strips.base");
  await field(page, "Return to reach").fill("93.9..94.1%");
  // No worker starts until the edit is made, or the run could end first.
  let release;
  const edited = new Promise((resolve) => (release = resolve));
  await page.route(/simulation\.worker/, (route) => edited.then(() => route.continue()));
  await field(page, "Return to reach").press("Enter");
  await field(page, "Line bets").fill("20");
  await expect(card.getByRole("button", { name: "Cancel" })).toBeVisible();
  release();
  await expect(card.getByRole("status")).toContainText("The config has been edited since.", { timeout: 60_000 });
  await expect(field(page, "Line bets")).toHaveValue("20");
  await studio.button("Undo the edit").click();

  await field(page, "What may change").fill("symbols.LEMON.payValues");
  await studio.button("Tune").click();
  await expect(card.getByRole("status")).toContainText("It is in the editor", { timeout: 60_000 });
  await expect(live).toContainText(/93\.9\d\d%|94\.0\d\d%/);
  expect((await new AxeBuilder({ page }).include(".tune").analyze()).violations).toEqual([]);
  await studio.button("Undo the edit").click();
  await expect(live).toContainText("96.003%");
  await expect(studio.button("Use it")).toBeVisible();
});
