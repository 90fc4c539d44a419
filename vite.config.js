import { svelte } from "@sveltejs/vite-plugin-svelte";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { gameIcons } from "./studio/art/icons-plugin.ts";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A game's view and explanations are in its folder too, and change no event. */
const RULE = /\/engine\/(rules|wand|define|kit|games)\/(?!(.*\/)?(view|explain|built-in-views)\.ts$)/;

/** Tells the page that a rule was saved, and reloads it whole: see `studio/app/rules-reload.ts`. */
function reloadOnRules() {
  return {
    name: "arcana:reload-on-rules",
    handleHotUpdate({ file, server }) {
      if (!RULE.test(file)) return undefined;
      server.ws.send("arcana:rules-changed");
      server.ws.send({ type: "full-reload" });
      return [];
    },
  };
}

/** The fonts' licence asks to travel with them. Vite's own list holds only the bundled scripts. */
function fontLicences() {
  return {
    name: "arcana:font-licences",
    generateBundle() {
      for (const font of ["@fontsource/cinzel", "@fontsource-variable/inter", "@fontsource/jetbrains-mono"]) {
        const source = readFileSync(here(`node_modules/${font}/LICENSE`), "utf8");
        this.emitFile({ type: "asset", fileName: `licences/${font.split("/")[1]}.txt`, source });
      }
    },
  };
}

export default defineConfig({
  root: here("studio"),
  // Relative, so that the built studio works under any path.
  base: "./",
  plugins: [svelte({ configFile: here("svelte.config.js") }), gameIcons(), reloadOnRules(), fontLicences()],
  // The library belongs to one host and port, so the port never moves.
  server: { host: "127.0.0.1", port: 4718, strictPort: true },
  worker: { format: "es" },
  build: {
    outDir: here("dist/studio"),
    emptyOutDir: true,
    chunkSizeWarningLimit: 2000,
    license: { fileName: "licences/libraries.md" },
  },
});
