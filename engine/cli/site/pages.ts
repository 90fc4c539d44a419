import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../input/errors.ts";
import { LIVE_TAG } from "../../live/protocol.ts";
import { EDITION_TAG, type Edition } from "../../project/edition.ts";

/** The built studio, beside the built engine. */
export const STUDIO_FOLDER = fileURLToPath(new URL("../../../studio", import.meta.url));

/** The studio runs only its own scripts and styles, and can reach no other origin. */
export const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "font-src 'self' data:",
  "img-src 'self' data: blob:",
  "media-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export function builtPage(name: "index.html" | "viewer.html" | "playable.html"): string {
  const file = join(STUDIO_FOLDER, name);
  if (existsSync(file)) return readFileSync(file, "utf8");
  throw new InputError(`the studio is not built: ${file} is missing. Run \`npm run build\`.`);
}

/**
 * The studio's page. It carries its policy itself, for hosts that send none.
 * `fragment` is what it opens where its address has none.
 */
export function studioPage(fragment: string | undefined, edition?: Edition, hasFeeds = false): string {
  const tags = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ...(fragment ? [metaTag("arcana-fragment", fragment)] : []),
    ...(edition ? [metaTag(EDITION_TAG, JSON.stringify(edition))] : []),
    ...(hasFeeds ? [metaTag(LIVE_TAG, "")] : []),
  ];
  return builtPage("index.html").replace(/<meta charset[^>]*>/, (charset) => [charset, ...tags].join("\n    "));
}

function metaTag(name: string, content: string): string {
  return `<meta name="${name}" content="${content.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;")}" />`;
}
