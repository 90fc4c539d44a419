import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "vite";
import { expect, StudioPage, test } from "./studio.ts";

test("saving a rule with a bug reruns the replay beside the recorded one, and the panels lead to the bug", async ({
  page,
}) => {
  test.slow();
  // A copy, as the test edits a rule.
  const copy = mkdtempSync(join(tmpdir(), "arcana-dev-"));
  for (const name of ["engine", "studio", "vite.config.js", "svelte.config.js", "tsconfig.json", "package.json"]) {
    cpSync(name, join(copy, name), { recursive: true });
  }
  symlinkSync(realpathSync("node_modules"), join(copy, "node_modules"));
  const server = await createServer({
    configFile: join(copy, "vite.config.js"),
    cacheDir: join(copy, "cache"),
    logLevel: "error",
    server: { port: 0, strictPort: false, fs: { allow: [copy, realpathSync("node_modules")] } },
  });
  await server.listen();
  try {
    const studio = new StudioPage(page, server.resolvedUrls.local[0]);
    await page.goto(studio.address);
    await expect(studio.viewport).toBeVisible({ timeout: 120_000 });
    await studio.saved();
    await studio.playhead.press("PageUp");
    const position = await studio.position();

    const rule = join(copy, "engine/games/tarot/death/clusters.ts");
    const source = readFileSync(rule, "utf8");
    const faulty = source.replace("of SLASH_DIRECTIONS", "of SLASH_DIRECTIONS.toReversed()");
    expect(faulty).not.toBe(source);
    writeFileSync(rule, faulty);

    await expect(page.getByRole("heading", { name: /They first part at #\d+ ClusterSlashed/ })).toBeVisible({
      timeout: 60_000,
    });
    expect(await studio.position()).toBe(position);
    await expect(studio.button(/differs from this engine/)).toBeVisible();

    await studio.button("Go to the first difference").click();
    await studio.button("Keep the rerun").click();
    await expect(studio.current).toContainText("ClusterSlashed");
    await expect(studio.inspector.getByRole("row", { name: /should have come first/ }).first()).toBeVisible();
  } finally {
    await page.close();
    await server.close();
    rmSync(copy, { recursive: true });
  }
});
