import { toBase64 } from "../input/base64.ts";
import { slicesOf } from "../input/bytes.ts";
import { InputError } from "../input/errors.ts";

/** What a shared HTML file shows its log with. */
export interface Shown {
  readonly name: string;
  /** The playhead's position. */
  readonly at: number;
  readonly overlays?: readonly string[];
  /** Rows of the library's art shelf. */
  readonly art?: readonly { readonly name: string; readonly value: unknown }[];
  /** Of the library's sounds and the project's, those that the replay plays. */
  readonly sounds?: readonly unknown[];
  /** Files of a project's `assets/` as they are, from a command, which cannot decode them. */
  readonly assets?: readonly { readonly path: string; readonly base64: string }[] | undefined;
}

/** Of assets. A browser reads them as one text, and refuses one of half a billion characters. */
export const MOST_CARRIED_BYTES = 256 * 2 ** 20;

/** The bundle of a user's view, and its hash as a policy names it. */
export interface ViewScript {
  readonly code: string;
  readonly hash: string;
}

/** Where the built viewer takes its replay. */
const SLOT = '<template id="replay"></template>';
/** A multiple of 3, so that each piece is base64 on its own. */
const PIECE_BYTES = 3 << 20;

/**
 * The pieces of one HTML file: the built viewer, with a gzipped log in it. The log and `shown` go in as data, which
 * nothing runs. `view` is of the exporter's own project, and only for a log of its game.
 */
export function viewerPage(viewer: string, shown: Shown, gzippedLog: Uint8Array, view?: ViewScript): string[] {
  const slot = viewer.lastIndexOf(SLOT);
  // A development server gives out the page's source, which has the slot but neither its script nor its policy.
  if (slot < 0 || !viewer.includes("script-src 'sha256-")) {
    throw new InputError("the HTML file needs the built viewer. Run `npm run build`, and then `npm start`.");
  }
  const json = JSON.stringify(shown).replaceAll("<", "\\u003c");
  return [
    view ? withView(viewer.slice(0, slot), view) : viewer.slice(0, slot),
    `<script type="application/json" id="shown">${json}</script>\n`,
    ...Array.from(
      slicesOf(gzippedLog, PIECE_BYTES),
      (piece) => `<script type="text/plain" class="log">${toBase64(piece)}</script>\n`,
    ),
    viewer.slice(slot + SLOT.length),
  ];
}

/** It runs before the viewer's own script, and the policy gains its hash and nothing else. */
function withView(page: string, { code, hash }: ViewScript): string {
  return page
    .replace("script-src ", `script-src '${hash}' `)
    .replace("<script", (next) => `<script type="module">${code}</script>\n${next}`);
}
