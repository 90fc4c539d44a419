import { defineConfig } from "vitest/config";

// Apart from the browser tests, as Playwright drives only its own build of Firefox.
export default defineConfig({
  test: {
    include: ["tests/firefox/*.firefox.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
