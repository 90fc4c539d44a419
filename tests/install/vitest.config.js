import { defineConfig } from "vitest/config";

// Apart from `npm test`, as it needs the registry and takes minutes.
export default defineConfig({
  test: {
    include: ["tests/install/*.install.ts"],
    globalSetup: "tests/install/pack.js",
    testTimeout: 600_000,
    hookTimeout: 1_200_000,
    maxWorkers: "100%",
  },
});
