import { writeFileSync } from "node:fs";
import { serve } from "../support/serve.ts";
import { pick, threeRounds } from "./files.ts";
import { expect, test } from "./studio.ts";

test.use({ viewport: { width: 1280, height: 720 } });

const { log, text } = threeRounds();
const chosen = log.events.find(({ type }) => type === "LowChosen");

test("checking the library groups what changes, and opens it beside its rerun", async ({ studio, page }) => {
  await studio.open();
  await pick(
    studio,
    "Import",
    "old.arcana.jsonl",
    text.replace(`"found":${chosen.found},"limit":4`, `"found":${chosen.found},"limit":5`),
  );
  await expect(studio.button("Library: old")).toBeVisible();
  await studio.saved();
  await studio.button(/^Library/).click();
  await studio.button("Check all").click();
  const dialog = page.getByRole("dialog", { name: "Check the library" });
  await expect(dialog.getByText("2 replays: 1 same, 1 changed.")).toBeVisible();

  await dialog.getByRole("combobox").selectOption("the ways preset");
  await expect(dialog.getByRole("region", { name: "2 replays: first differs at RoundStarted.bet" })).toBeVisible();
  await dialog.getByRole("combobox").selectOption("today's rules");
  const group = dialog.getByRole("region", { name: "1 replay: first differs at LowChosen.limit" });
  await group.getByRole("button", { name: "old" }).click();
  await expect(page.getByRole("complementary", { name: "Differences" })).toBeVisible();
  expect(await studio.position()).toBe(chosen.seq);
});

test("the open round shrinks around a pattern, into a fork that verifies", async ({ studio, page }) => {
  await studio.open();
  await pick(studio, "Import", "three.arcana.jsonl", text);
  await expect(studio.button("Library: three")).toBeVisible();
  await studio.saved();
  await studio.filter("ClusterSlashed(direction=vertical) -> !GridExpanded -> SpinSettled");
  const shrink = studio.button("Shrink the round around this");
  await expect(shrink).toBeDisabled();
  await studio.events.getByRole("option").first().click();
  await shrink.dblclick();
  await expect(page.getByText(/^Shrunk from \d+ to \d+ events\.$/)).toBeVisible({ timeout: 90_000 });
  await expect(studio.current).toContainText("SpinSettled");
  await expect(page.getByText("Forked from “three”")).toBeVisible();
  await expect(page.getByText("matches this engine")).toBeVisible();
  await studio.filter("ClusterSlashed");
  await expect(page.getByText("1 match", { exact: true })).toBeVisible();
});

test("the command that check prints opens a log beside its rerun", async ({ page }, info) => {
  const file = info.outputPath("three.arcana.jsonl");
  writeFileSync(file, text);
  const config = '{"features":{"cups":{"two":{"limit":1}}}}';
  const server = await serve("dist/engine/cli/main.js", ".", [
    file,
    "--at",
    String(chosen.seq),
    "--compare",
    "--config",
    config,
  ]);
  try {
    await page.goto(server.address);
    await expect(page.getByRole("complementary", { name: "Differences" })).toContainText("features.cups.two.limit");
    await expect(page.getByRole("slider", { name: "Playhead" })).toHaveAttribute("aria-valuenow", String(chosen.seq));
  } finally {
    await server.stop();
  }
});
