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
  "declare",
  "config",
  "events",
  "pattern",
  "state",
  "timeline",
  "view",
  "rules",
  "define",
  "kit",
  "games",
  "log",
  "stake",
  "game",
  "player",
  "live",
  "simulation",
  "par",
  "tuning",
  "publish",
  "regression",
  "project",
  "queue",
  "testing",
  "cli",
];
/** The studio's folders, likewise. */
const STUDIO_LAYERS = [
  "playback",
  "art",
  "sound",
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
  "playable",
];
const READ_EVENTS_ONLY = ["playback", "viewport"];
const HOLD_COMPONENTS = ["ui", "viewport", "panels", "playable"];
const KNOW_NODE = ["project", "queue", "testing", "cli"];

const noNode = {
  regex: `^(node:|(${[...builtinModules, "commander", "sirv", "open", "vitest"].join("|")})$)`,
  message: "Only project, queue, testing and cli know Node.",
};
const noStudio = { regex: "^(svelte|pixi\\.js|dexie)|/studio/", message: "The engine knows nothing of the studio." };
const noFolders = (folders, message) => ({ regex: `^[./]+(engine/)?(${folders.join("|")})(/|$)`, message });
const noGame = {
  regex: "^[./]+(engine/)?(games/(?!built-in[\\w-]*\\.ts$)|kit/)",
  message: "The tools know no game. They reach the built-in ones through games/built-in.ts.",
};
const restrict = (files, ...patterns) => ({ files, rules: { "no-restricted-imports": ["error", { patterns }] } });

const engineLayers = LAYERS.map((layer, index) => ({
  ...restrict(
    [`engine/${layer}/**`],
    noStudio,
    {
      regex: `^(\\.\\./)+(${[...LAYERS.slice(index + 1), "index\\.ts"].join("|")})(/|$)`,
      message: `engine/${layer} imports only the folders before it.`,
    },
    ...(layer === "games" ? [] : [noGame]),
    ...(KNOW_NODE.includes(layer) ? [] : [noNode]),
  ),
}));

/** By how deep their files lie, as a game's own folders may share a name with the engine's. */
const builtInGames = [["kit/*"], ["games/*/*", "kit/*/*"], ["games/*/*/*"]].map((files, depth) =>
  restrict(
    files.map((pattern) => `engine/${pattern}.ts`),
    noStudio,
    noNode,
    {
      regex: `^(\\.\\./){${depth + 1}}(?!define/(index|raw[\\w-]*)\\.ts$|kit/(index|raw[\\w-]*)\\.ts$)`,
      message: "A built-in game imports what users can, and raw.ts for speed.",
    },
  ),
);

const templates = restrict(["docs/examples/**"], {
  regex: "^(\\.\\./){2}",
  message: "A template imports only the package.",
});

const noRules = [
  noFolders(["rules", "game", "simulation"], "Playback reads events only."),
  { regex: "/engine/index\\.ts$", message: "Playback reads events only, and the library's entry holds the rules." },
];
const noInnerFiles = {
  regex: "/engine/(?!games/)\\w+/(?!(index|for-studio)\\.ts$)",
  message: "The studio reaches a folder of the engine through its index.",
};
const noComponents = { regex: "\\.svelte$", message: "Only a folder of components imports one." };

const studioLayers = STUDIO_LAYERS.map((layer, index) =>
  restrict(
    [`studio/${layer}/**`],
    noNode,
    noGame,
    noInnerFiles,
    {
      regex: `^(\\.\\./)+(${[...STUDIO_LAYERS.slice(index + 1), "App\\.svelte", "main\\.ts", "viewer\\.ts", "playable\\.ts"].join("|")})(/|$)`,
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
    // It takes any Map or URL in a model for one that is changed in place. Ours are replaced whole, in `$state.raw`.
    rules: { "svelte/prefer-svelte-reactivity": "off" },
  },
  {
    files: ["engine/**", "studio/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      eqeqeq: "error",
    },
  },
  {
    files: ["engine/**"],
    ignores: ["engine/project/thread.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportDeclaration[source.value='node:worker_threads'] > [imported.name='Worker']",
          message: "Only a thread from startThread is safe to stop.",
        },
      ],
    },
  },
  engineLayers,
  builtInGames,
  templates,
  // The library's entry and the test writer run in browsers too.
  restrict(["engine/index.ts"], noStudio, noNode, noFolders(KNOW_NODE, "The library runs without Node.")),
  restrict(
    ["engine/testing/{for-studio,write-test,game-source,literal}.ts"],
    noStudio,
    noNode,
    noFolders(["cli"], "It knows Node."),
  ),
  restrict(["studio/**"], noNode, noGame, noInnerFiles),
  studioLayers,
  {
    files: ["studio/**"],
    plugins: { arcana: { rules: { "no-cycle": noCycle } } },
    rules: { "arcana/no-cycle": "error" },
  },
);
