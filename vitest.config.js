import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import the package by its name, as its users do, and get the source.
    alias: {
      "arcana-engine/testing": source("engine/testing/index.ts"),
      "arcana-engine/wand": source("engine/wand/index.ts"),
      "arcana-engine": source("engine/index.ts"),
    },
  },
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/support/setup.ts"],
    testTimeout: 60_000,
    // Much of the time is spent waiting for commands, so no core is kept spare.
    maxWorkers: "100%",
  },
});
