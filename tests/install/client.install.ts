// The client template as a user starts it, with Vite in one terminal and the studio in another.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { chromium, expect as expectPage } from "@playwright/test";
import { beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { launchOptions } from "../browser/chromium.js";
import { StudioPage } from "../browser/studio-page.ts";
import { edit } from "../support/edit.ts";
import { serve } from "../support/serve.ts";
import { installedApp } from "./app.ts";
import { env, run } from "./user.ts";

const onPage = expectPage.configure({ timeout: 60_000 });
const { app, scratch } = installedApp();
const project = join(scratch, "client");

beforeAll(() => {
  run(app, ["npx", "arcana", "init", project, "--template", "client"]);
  run(project, ["npm", "install", "--prefer-offline"]);
});

/** Resolves to the client's address. */
function startVite(studio: string): Promise<string> {
  const args = ["node_modules/.bin/vite", "--host", "127.0.0.1", "--port", "0"];
  const vite = spawn(process.execPath, args, { cwd: project, env: { ...env, VITE_STUDIO: studio } });
  onTestFinished(() => void vite.kill());
  let printed = "";
  vite.stdout.on("data", (text) => (printed += text));
  return vi.waitUntil(() => /Local: +(\S+)\n/.exec(printed)?.[1], 60_000);
}

it("has types that hold, and tests that pass", () => {
  run(project, ["npm", "run", "typecheck"]);
  expect(run(project, ["npm", "test"])).toMatch(/Tests +\d+ passed/);
});

it("shows its rounds in the studio, which forces Death and retimes the slash while it plays", async () => {
  // A seed on which Death finds a cluster, and the player in reach. It stands still, but for the test's own ticks.
  const main = join(project, "main.ts");
  edit(main, "crypto.getRandomValues(new Uint32Array(1))[0]", "5");
  edit(main, "createPlayer(game);", "(globalThis.player = createPlayer(game, { speed: 0 }));");

  const server = await serve(join(project, "node_modules/.bin/arcana"), project);
  onTestFinished(server.stop);
  const [address, browser] = await Promise.all([startVite(server.address), chromium.launch(launchOptions)]);
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(error.error().stack));
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  const [client, page] = [await context.newPage(), await context.newPage()];
  const studio = new StudioPage(page, server.address);
  const link = page.getByRole("group", { name: "Live link" });
  const press = (name: string) => client.getByRole("button", { name }).click();
  // Without a GPU, each of its frames costs by the pixel.
  await client.setViewportSize({ width: 320, height: 240 });
  await Promise.all([client.goto(address), page.goto(server.address)]);
  await onPage(link).toContainText(/My client\s*live/);
  await onPage(client.getByRole("img", { name: "Viewport" }).locator("canvas")).toBeVisible();

  await press("Spin");
  await press("Skip");
  await onPage(studio.current).toContainText("RoundEnded");

  await studio.button("Force Death").click();
  await onPage(link).toContainText("Its next spin is forced");
  await press("Spin");
  await onPage(link).toContainText("Spin in the client");
  await studio.goTo("ClusterSlashed");

  await client.evaluate(() => {
    player.speed = 1;
    while (!player.idle && !player.tick(10).playing.some(({ cue }) => cue.name === "slash"));
    player.speed = 0;
  });
  const slash = () => client.evaluate(() => player.tick(0).playing.find(({ cue }) => cue.name === "slash"));
  const before = await slash();
  expect(before.event).toMatchObject({ type: "ClusterSlashed", seq: await studio.position() });

  await studio.tab("Cue");
  await page.getByRole("textbox", { name: "Duration (ms)" }).fill("1234");
  await page.keyboard.press("Enter");
  await onPage.poll(slash).toMatchObject({ id: before.id, cue: { duration: 1234 } });
});
