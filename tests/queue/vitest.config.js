import { defineConfig } from "vitest/config";

// Apart from `npm test`, as it needs redis-server, and waits for locks to lapse.
export default defineConfig({
  test: { include: ["tests/queue/*.queue.ts"], testTimeout: 120_000, maxConcurrency: 3 },
});
