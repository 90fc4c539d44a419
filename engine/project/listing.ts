// What a page is told of its project's `assets/` and `cues/`.
import { SCRIPTS_FOLDER } from "./edition.ts";

export const ASSETS_FOLDER = "assets";
export const CUES_FOLDER = "cues";
/** A sheet is saved to this with its file's name added, and deleted there. */
export const CUES_PATH = `${SCRIPTS_FOLDER}/${CUES_FOLDER}/`;

export const FOLDER_LIMITS = { files: 5_000, sheets: 200, fileBytes: 30 * 2 ** 20, bytes: 2 ** 30 } as const;

export interface Asset {
  /** Within `assets/`, with forward slashes. */
  readonly path: string;
  /** Relative to the page. It changes when the file does. */
  readonly url: string;
}

export interface SheetFile {
  /** Within `cues/`. */
  readonly file: string;
  /** A hash of its bytes. A save must name the version that it replaces. */
  readonly version: string;
  readonly base64: string;
}

export interface Listing {
  readonly assets: readonly Asset[];
  readonly sheets: readonly SheetFile[];
  /** What was left out, by its path in the project. */
  readonly misses: readonly { readonly path: string; readonly reason: string }[];
}

export const EMPTY_LISTING: Listing = { assets: [], sheets: [], misses: [] };
