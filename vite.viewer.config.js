// Builds dist/studio/viewer.html: the studio in one file, for a replay to be written into.
// With `--mode playable` it builds playable.html, which `arcana build` writes a game into.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { mergeConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import studio from "./vite.config.js";

const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** A script that unpacks another and runs it, in two fifths of the room. */
const packed = (script) => `
  const bytes = Uint8Array.from(atob("${gzipSync(script, { level: 9 }).toString("base64")}"), (letter) => letter.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  document.head.append(Object.assign(document.createElement("script"), { type: "module", text }));
`;

/** Lets the page run its own script and style, by their hashes, and load nothing. It is then all that is written. */
function sealed(name, { pack }) {
  return {
    name: "arcana:sealed",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle[name];
        const [whole, script] = /<script\b[^>]*>([^]*?)<\/script>/.exec(page.source);
        const [, style] = /<style\b[^>]*>([^]*?)<\/style>/.exec(page.source.replace(whole, ""));
        const scripts = pack ? [script, packed(script)] : [script];
        page.source = page.source.replace(script, () => scripts.at(-1));
        const policy = [
          "default-src 'none'",
          `script-src ${scripts.map(hashOf).join(" ")}`,
          `style-src ${hashOf(style)}`,
          "font-src data:",
          "img-src data: blob:",
          "media-src blob:",
          "base-uri 'none'",
          "form-action 'none'",
        ];
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`;
        page.source = page.source.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n    ${meta}`);
        for (const other of Object.keys(bundle)) if (other !== name) delete bundle[other];
      },
    },
  };
}

/** Only `autoDetectRenderer` and the extensions that the painter skips load these, but one file would hold them all. */
const NEVER_LOADED = /pixi\.js\/lib\/.*\/(browserAll|webworkerAll|WebGPURenderer)\.mjs$/;

function withoutUnusedPixi() {
  return {
    name: "arcana:without-unused-pixi",
    load: (id) => (NEVER_LOADED.test(id) ? "export const WebGPURenderer = undefined;" : undefined),
  };
}

export default ({ mode }) => {
  const name = mode === "playable" ? "playable.html" : "viewer.html";
  return mergeConfig(studio, {
    plugins: [withoutUnusedPixi(), viteSingleFile(), sealed(name, { pack: mode === "playable" })],
    build: {
      emptyOutDir: false,
      rolldownOptions: { input: fileURLToPath(new URL(`studio/${name}`, import.meta.url)) },
    },
  });
};
