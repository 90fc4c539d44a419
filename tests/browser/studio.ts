import { test as base, expect } from "@playwright/test";
import { studioPage } from "../../dist/engine/cli/site/pages.js";
import { serveStudio } from "../../dist/engine/cli/site/server.js";
import { StudioPage } from "./studio-page.ts";

export { expect, StudioPage };

export const test = base.extend({
  /** The built studio, under its own server and policy, on a port of its own for each worker. */
  address: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serveStudio(0, () => studioPage(undefined));
      await use(`http://127.0.0.1:${server.address().port}/`);
      server.close();
    },
    { scope: "worker" },
  ],

  /** Every test fails if any of its pages logs an error. A test that expects one takes it out of this list. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().stack));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  /** Not opened yet: call `open`. */
  studio: ({ page, address }, use) => use(new StudioPage(page, address)),
});
