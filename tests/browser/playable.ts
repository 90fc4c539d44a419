// Drives a build of a game, from file://, by roles and names.
import { expect } from "@playwright/test";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";

const MAIN = fileURLToPath(new URL("../../dist/engine/cli/main.js", import.meta.url));

export function arcana(...args) {
  return promisify(execFile)(process.execPath, [MAIN, ...args]);
}

export class PlayablePage {
  /** Whatever it has asked for beside itself. */
  requests = [];

  constructor(page) {
    this.page = page;
    this.picture = page.getByRole("img", { name: "Viewport" }).locator("[data-draws]");
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url())) this.requests.push(request.url());
    });
  }

  async open(file) {
    await this.page.goto(pathToFileURL(file).href);
    await this.picture.waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  meter(name) {
    return this.page.getByRole("status", { name, exact: true });
  }

  async expectMeter(name, amount) {
    await expect(this.meter(name)).toHaveText(amount.toLocaleString("en-US"));
  }

  async playRound() {
    await this.button("Spin").press("Enter");
    await this.skipRound();
  }

  /** The same button spins and skips, so each press is made in the frame that finds it still skipping. */
  async skipRound() {
    await this.page.waitForFunction(() => {
      const skip = document.querySelector('button[aria-label="Skip"]');
      skip?.click();
      return !skip;
    });
  }

  /** Gives the file and its lines. */
  async saveReplay(button = this.button("Save the replay")) {
    await this.button("Menu").click();
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    await this.button("Close").click();
    const file = await download.path();
    const [header, ...events] = readFileSync(file, "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    return { file, header, events, rounds: events.filter(({ type }) => type === "RoundStarted") };
  }
}
