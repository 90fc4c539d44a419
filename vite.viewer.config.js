// Builds dist/studio/viewer.html: the studio in one file, for a replay to be written into.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { mergeConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import studio from "./vite.config.js";

const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Lets the page run its own script and style, by their hashes, and load nothing. It is then all that is written. */
function sealed() {
  return {
    name: "arcana:sealed",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["viewer.html"];
        const [whole, script] = /<script\b[^>]*>([^]*?)<\/script>/.exec(page.source);
        const [, style] = /<style\b[^>]*>([^]*?)<\/style>/.exec(page.source.replace(whole, ""));
        const policy = [
          "default-src 'none'",
          `script-src ${hashOf(script)}`,
          `style-src ${hashOf(style)}`,
          "font-src data:",
          "img-src data: blob:",
          "media-src blob:",
          "base-uri 'none'",
          "form-action 'none'",
        ];
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`;
        page.source = page.source.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n    ${meta}`);
        for (const name of Object.keys(bundle)) if (bundle[name] !== page) delete bundle[name];
      },
    },
  };
}

export default mergeConfig(studio, {
  plugins: [viteSingleFile(), sealed()],
  build: {
    emptyOutDir: false,
    rolldownOptions: { input: fileURLToPath(new URL("studio/viewer.html", import.meta.url)) },
  },
});
