// What a user does with each template, from `arcana init` on.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect as expectPage } from "@playwright/test";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { launchOptions } from "../browser/chromium.js";
import { StudioPage } from "../browser/studio-page.ts";
import { edit } from "../support/edit.ts";
import { serve } from "../support/serve.ts";
import { installedApp } from "./app.ts";
import { run } from "./user.ts";

/** For each: a force, an event of its own that writes a cell, and a change to a rule that any such round shows. */
const TEMPLATES = [
  {
    name: "chariot",
    force: "T_CHARIOT:3,4",
    event: "WildsWalked",
    rule: { file: "chariot.ts", from: "laurels += leaving.length", to: "laurels += 2 * leaving.length" },
  },
  {
    name: "hold-and-win",
    force: "RESPINS",
    event: "CoinValued",
    rule: { file: "coins.ts", from: "* spin.bet", to: "* spin.bet * 2" },
  },
];

const LOG = "round.arcana.jsonl";
const onPage = expectPage.configure({ timeout: 30_000 });

/** Runs the studio that is installed in a folder, and opens it. The test fails if the page logs an error. */
async function openStudio(folder: string, log: string) {
  const server = await serve(join(folder, "node_modules/.bin/arcana"), folder, [log]);
  onTestFinished(server.stop);
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.stack));
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  const studio = new StudioPage(page, server.address);
  await page.goto(server.address);
  await onPage(studio.viewport.locator("canvas")).toBeVisible();
  return { studio, page };
}

// It has no game of its own.
const { app, scratch } = installedApp();

describe.each(TEMPLATES)("the $name template", ({ name, force, event, rule }) => {
  const project = join(scratch, name);
  const npx = (line: string, exit?: number) => run(project, ["npx", ...line.split(" ")], exit);

  beforeAll(() => {
    run(app, ["npx", "arcana", "init", project, "--template", name]);
    run(project, ["npm", "install"]);
    npx(`arcana play --force ${force} --out ${LOG}`);
  });

  it("has types that hold, and tests that pass", () => {
    run(project, ["npm", "run", "typecheck"]);
    expect(run(project, ["npm", "test"])).toMatch(/Tests +\d+ passed/);
  });

  it("verifies what it plays, simulates alike on any number of workers, and leaves no file behind", () => {
    const before = readdirSync(project);
    expect(npx(`arcana verify ${LOG}`)).toContain("matches");
    const [one, two] = [1, 2].map((workers) => npx(`arcana simulate --rounds 50000 --workers ${workers} --json`));
    const rtpOf = (text: string) => /"rtp": ?([^,]+)/.exec(text)![1];
    expect(rtpOf(two)).toBe(rtpOf(one));
    expect(two).toContain(force.replace(/^T_|:.*/g, ""));
    expect(readdirSync(project)).toEqual(before);
  });

  it("reruns the open replay when a rule is saved, and shows a syntax error until it is mended", async () => {
    const { studio, page } = await openStudio(project, LOG);
    await studio.goTo(event);
    const position = await studio.position();
    const file = join(project, rule.file);
    const parted = page.getByRole("heading", { name: /They first part at #\d+/ });
    const fault = page.getByRole("region", { name: "Fault in your code" });

    edit(file, rule.from, rule.to);
    await onPage(parted).toBeVisible();
    expect(await studio.position()).toBe(position);

    const line = edit(file, rule.to, `${rule.to} +* 1`);
    await onPage(fault).toContainText(`${rule.file}:${line}:`);
    await onPage(parted).toBeVisible();

    edit(file, `${rule.to} +* 1`, rule.from);
    await onPage(fault).toBeHidden();
    await onPage(parted).toBeHidden();
    expect(await studio.position()).toBe(position);
  });

  it("has a log that opens, scrubs and answers Why in a studio without its code", async () => {
    const log = join(project, LOG);
    expect(run(app, ["npx", "arcana", "verify", log], 2)).toContain("--game");
    const { studio } = await openStudio(app, log);
    await studio.playhead.press("End");
    const end = await studio.position();
    await studio.goTo(event);
    expect(await studio.position()).toBeLessThan(end);
    const [cell] = /\(\d+,\d+\)/.exec(await studio.current.innerText())!;

    await studio.tab("Why");
    await studio.inspector.getByRole("button", { name: cell }).first().click();
    const writes = studio.inspector.getByRole("region", { name: "Written by" });
    await onPage(writes.getByRole("button", { name: new RegExp(`^#\\d+\\s*${event}`) }).first()).toBeVisible();
  });
});
