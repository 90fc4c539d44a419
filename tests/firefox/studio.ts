import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "vitest";
import { studioPage } from "../../dist/engine/cli/site/pages.js";
import { serveStudio } from "../../dist/engine/cli/site/server.js";
import { launchFirefox } from "./firefox.js";

const CANVAS = "[role=img][aria-label=Viewport] canvas";
const PLAYHEAD = "[aria-label=Playhead]";

/** One tab of the studio, worked with the real pointer and keyboard. */
class StudioTab {
  constructor(page, downloads) {
    this.page = page;
    this.downloads = downloads;
  }

  async open(address) {
    await this.page.goto(address);
    await this.page.waitForSelector(CANVAS);
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector(CANVAS);
  }

  /** Clicks the button or label whose name starts so, once it shows. An open dialog hides all others. */
  async click(name) {
    const control = await this.page.waitForFunction(
      (start) =>
        [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button:enabled, label")].find(
          (one) => one.checkVisibility() && (one.ariaLabel ?? one.textContent).trim().startsWith(start),
        ),
      {},
      name,
    );
    await control.asLocator().click();
  }

  /** Replaces the text of the field with this label. */
  async type(label, text) {
    await this.page.locator(`::-p-xpath(//label[normalize-space()="${label}"]/input)`).click({ count: 3 });
    await this.page.keyboard.type(text);
  }

  /** Presses a key on the playhead. */
  async press(key) {
    await this.page.focus(PLAYHEAD);
    await this.page.keyboard.press(key);
  }

  /** Drags the playhead between two parts of its length. */
  async scrub(from, to) {
    const { mouse } = this.page;
    const { x, y, width, height } = await (await this.page.$(PLAYHEAD)).boundingBox();
    await mouse.move(x + width * from, y + height / 2);
    await mouse.down();
    await mouse.move(x + width * to, y + height / 2, { steps: 5 });
    await mouse.up();
  }

  position() {
    return this.page.$eval(PLAYHEAD, ({ ariaValueNow }) => Number(ariaValueNow));
  }

  text() {
    return this.page.evaluate(() => document.body.innerText);
  }

  /** What the viewport shows, as a data URL, once it has had a frame to draw in. */
  frame() {
    return this.page.$eval(CANVAS, async (canvas) => {
      for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
      return canvas.toDataURL();
    });
  }

  /** Clicks a button, and gives the path of the file that it saves. */
  async saved(button) {
    const before = readdirSync(this.downloads);
    const fresh = () => readdirSync(this.downloads).filter((name) => !before.includes(name));
    // Firefox makes an empty file, writes a `.part` beside it, and moves that over it.
    const isWhole = (name) => !name.endsWith(".part") && statSync(join(this.downloads, name)).size > 0;
    await this.click(button);
    await expect.poll(() => fresh().map(isWhole)).toEqual([true]);
    return join(this.downloads, fresh()[0]);
  }
}

/* eslint-disable no-empty-pattern -- Vitest reads a fixture's needs from this pattern. */
export const test = base.extend({
  firefox: [
    async ({}, use) => {
      const downloads = mkdtempSync(join(tmpdir(), "arcana-firefox-"));
      const browser = await launchFirefox(downloads);
      await use({ browser, downloads });
      await browser.close();
      rmSync(downloads, { recursive: true });
    },
    { scope: "file" },
  ],

  /** The built studio on a port of its own, and so with an empty library. */
  address: async ({}, use) => {
    const server = await serveStudio(0, () => studioPage(undefined));
    await use(`http://127.0.0.1:${server.address().port}/`);
    server.close();
  },

  /** Opens a tab. The test fails if any of its tabs throws or logs an error. */
  visit: async ({ firefox }, use) => {
    const [pages, errors] = [[], []];
    await use(async (address) => {
      const page = await firefox.browser.newPage();
      pages.push(page);
      page.on("pageerror", (error) => errors.push(String(error)));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      const tab = new StudioTab(page, firefox.downloads);
      await tab.open(address);
      return tab;
    });
    for (const page of pages) await page.close();
    expect(errors).toEqual([]);
  },
});
