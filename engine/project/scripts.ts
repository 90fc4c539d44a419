// A project as a page takes it: two scripts, and an edition that names them.
import { createHash } from "node:crypto";
import { bundleForPage } from "./bundle.ts";
import { SCRIPTS_FOLDER, type Script } from "./edition.ts";

export interface PageScript {
  readonly script: Script;
  readonly code: string;
  readonly sourceMap: string;
  readonly inputs: readonly string[];
}

/** `sources: false` leaves the user's own text out, for a site that others will read. Faults still have their line. */
export async function pageScriptOf(part: "rules" | "view", file: string, { sources = true } = {}): Promise<PageScript> {
  const bundled = await bundleForPage(part, file, { sourcesContent: sources });
  const { sourceMap, inputs } = bundled;
  // In a page, `<!--` changes where a script ends. It can only be in a string or the like, where this means the same.
  const code = bundled.code.replaceAll("<!--", "\\x3C!--");
  const name = createHash("sha256").update(code).update(sourceMap).digest("hex").slice(0, 16);
  const script = {
    path: `${SCRIPTS_FOLDER}/${part}-${name}.js`,
    hash: `sha256-${createHash("sha256").update(code).digest("base64")}`,
    exported: { ...bundled.exported, ...(!sources && { excerpt: undefined }) },
  };
  return { script, code, sourceMap, inputs };
}

/** By their paths, relative to the page. */
export function filesOf({ script, code, sourceMap }: PageScript): [path: string, text: string][] {
  return [
    [script.path, code],
    [`${script.path}.map`, sourceMap],
  ];
}
