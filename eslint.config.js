import { builtinModules } from "node:module";
import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import svelteConfig from "./svelte.config.js";
import { noCycle } from "./tests/project/no-cycle.js";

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
/** The studio's folders, likewise. */
const STUDIO_LAYERS = [
  "playback",
  "art",
  "ui",
  "workers",
  "storage",
  "debugger",
  "viewport",
  "sharing",
  "export",
  "models",
  "app",
  "panels",
];
const READ_EVENTS_ONLY = ["playback", "viewport"];
const HOLD_COMPONENTS = ["ui", "viewport", "panels"];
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

const noRules = [
  noFolders(["rules", "game", "simulation"], "Playback reads events only."),
  { regex: "/engine/index\\.ts$", message: "Playback reads events only, and the library's entry holds the rules." },
];
const noComponents = { regex: "\\.svelte$", message: "Only a folder of components imports one." };

const studioLayers = STUDIO_LAYERS.map((layer, index) =>
  restrict(
    [`studio/${layer}/**`],
    noNode,
    {
      regex: `^(\\.\\./)+(${[...STUDIO_LAYERS.slice(index + 1), "App\\.svelte", "main\\.ts", "viewer\\.ts"].join("|")})(/|$)`,
      message: `studio/${layer} imports only the folders before it.`,
    },
    ...(READ_EVENTS_ONLY.includes(layer) ? noRules : []),
    ...(HOLD_COMPONENTS.includes(layer) ? [] : [noComponents]),
  ),
);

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
  studioLayers,
  {
    files: ["studio/**"],
    plugins: { arcana: { rules: { "no-cycle": noCycle } } },
    rules: { "arcana/no-cycle": "error" },
  },
);
