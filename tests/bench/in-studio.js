import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { launchOptions } from "../browser/chromium.js";

/** Runs `measure(page, folder)` on the built studio. The profile is on disk, as a user's is: a private one is not. */
export async function inStudio(measure) {
  const folder = mkdtempSync(join(tmpdir(), "arcana-bench-"));
  const server = createServer(sirv(fileURLToPath(new URL("../../dist/studio", import.meta.url))));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const viewport = { width: 1600, height: 1000 };
  const browser = await chromium.launchPersistentContext(join(folder, "profile"), { ...launchOptions, viewport });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(180_000);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await measure(page, folder);
  } finally {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
