import { builtinModules } from "node:module";
import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import svelteConfig from "./svelte.config.js";

/** The engine's folders. Each may import only those before it. */
const LAYERS = [
  "input",
  "wand",
  "config",
  "events",
  "pattern",
  "state",
  "timeline",
  "rules",
  "log",
  "game",
  "simulation",
  "testing",
  "cli",
];
const KNOW_NODE = ["testing", "cli"];

const noNode = {
  regex: `^(node:|(${[...builtinModules, "commander", "sirv", "open", "vitest"].join("|")})$)`,
  message: "Only testing and cli know Node.",
};
const noStudio = { regex: "^(svelte|pixi\\.js|dexie)|/studio/", message: "The engine knows nothing of the studio." };
const noFolders = (folders, message) => ({ regex: `^[./]+(engine/)?(${folders.join("|")})(/|$)`, message });
const restrict = (files, ...patterns) => ({ files, rules: { "no-restricted-imports": ["error", { patterns }] } });

const engineLayers = LAYERS.map((layer, index) => ({
  ...restrict(
    [`engine/${layer}/**`],
    noStudio,
    {
      regex: `^(\\.\\./)+(${[...LAYERS.slice(index + 1), "index\\.ts"].join("|")})(/|$)`,
      message: `engine/${layer} imports only the folders before it.`,
    },
    ...(KNOW_NODE.includes(layer) ? [] : [noNode]),
  ),
}));

export default defineConfig(
  { ignores: ["dist", "fixtures", "test-results", "playwright-report"] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
  },
  {
    files: ["engine/**", "studio/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      eqeqeq: "error",
    },
  },
  engineLayers,
  // The library's entry and the test writer run in browsers too.
  restrict(["engine/index.ts"], noStudio, noNode, noFolders(KNOW_NODE, "The library runs without Node.")),
  restrict(
    ["engine/testing/{write-test,config-source,literal}.ts"],
    noStudio,
    noNode,
    noFolders(["cli"], "It knows Node."),
  ),
  restrict(["studio/**"], noNode),
  restrict(
    ["studio/playback/**", "studio/viewport/**"],
    noNode,
    noFolders(["rules", "game", "simulation"], "Playback reads events only."),
    { regex: "/engine/index\\.ts$", message: "Playback reads events only, and the library's entry holds the rules." },
  ),
);
