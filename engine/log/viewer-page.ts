import { toBase64 } from "../input/base64.ts";
import { slicesOf } from "../input/bytes.ts";
import { filledPage, type Carried, type CarriedScript } from "./page.ts";

/** What a shared HTML file shows its log with. */
export interface Shown extends Carried {
  readonly name: string;
  /** The playhead's position. */
  readonly at: number;
  readonly overlays?: readonly string[];
}

/** A multiple of 3, so that each piece is base64 on its own. */
const PIECE_BYTES = 3 << 20;

/**
 * The pieces of one HTML file: the built viewer, with a gzipped log in it. The log and `shown` go in as data, which
 * nothing runs. `view` is of the exporter's own project, and only for a log of its game.
 */
export function viewerPage(viewer: string, shown: Shown, gzippedLog: Uint8Array, view?: CarriedScript): string[] {
  const more = Array.from(
    slicesOf(gzippedLog, PIECE_BYTES),
    (piece) => `<script type="text/plain" class="log">${toBase64(piece)}</script>\n`,
  );
  return filledPage(viewer, { name: "viewer", data: shown, scripts: view ? [view] : [], more });
}
