import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const isLongest = ({ moduleId }) => moduleId.endsWith("/package.install.ts");

/** The install from git builds the package, which takes as long as all the other files together. */
class LongestFirst extends BaseSequencer {
  sort = async (files) => files.toSorted((a, b) => isLongest(b) - isLongest(a));
}

// Apart from `npm test`, as it needs the registry and takes minutes.
export default defineConfig({
  test: {
    include: ["tests/install/*.install.ts"],
    globalSetup: "tests/install/pack.js",
    testTimeout: 600_000,
    hookTimeout: 1_200_000,
    maxWorkers: "100%",
    sequence: { sequencer: LongestFirst },
  },
});
