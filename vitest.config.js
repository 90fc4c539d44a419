import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compileModule } from "svelte/compiler";
import { defineConfig } from "vitest/config";

const source = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Compiles the studio's models as for a browser. Svelte's own plugin would do so for a server, where no effect runs. */
const runes = {
  name: "arcana:runes",
  transform: (code, filename) => (filename.endsWith(".svelte.ts") ? compileModule(code, { filename }).js : undefined),
};

const FILES = ["tests", "docs/examples", "fixtures/v2/templates"]
  .flatMap((folder) => readdirSync(source(folder), { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => file.endsWith(".test.ts"));

/** A test file's project follows from what it uses, so that no list has to be kept. */
function projectOf(file) {
  const code = readFileSync(source(file), "utf8");
  if (/support\/(cli|shell|serve|compile)\.ts"|\bdist\//.test(code)) return "built";
  return /vi\.(mock|stubGlobal)\(|"\.\/page\.ts"/.test(code) ? "mocked" : "source";
}

const project = (name, isolate) => ({
  extends: true,
  test: { name, isolate, include: FILES.filter((file) => projectOf(file) === name) },
});

export default defineConfig({
  plugins: [runes],
  resolve: {
    // Tests import the package by its name, as its users do, and get the source.
    alias: {
      "arcana-engine/testing": source("engine/testing/index.ts"),
      "arcana-engine/define": source("engine/define/index.ts"),
      "arcana-engine/games": source("engine/games/index.ts"),
      "arcana-engine/live": source("engine/live/node.ts"),
      "arcana-engine/timeline": source("engine/player/index.ts"),
      "arcana-engine/wand": source("engine/wand/index.ts"),
      "arcana-engine": source("engine/index.ts"),
    },
  },
  test: {
    // Loading the engine takes seconds, so files share it unless they mock something.
    projects: [project("source", false), project("mocked", true), project("built", true)],
    setupFiles: ["tests/support/setup.ts"],
    testTimeout: 60_000,
    // The default is one second, which a busy machine can spend elsewhere.
    expect: { poll: { timeout: 20_000 } },
    // Much of the time is spent waiting for commands, so no core is kept spare.
    maxWorkers: "100%",
  },
});
