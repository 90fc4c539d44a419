// What a page is told of its project.
import type { Fault, Place } from "./fault.ts";

/** A bundle that the page can import. */
export interface Script {
  /** Relative to the page. It changes when the code does. Its source map is beside it, with `.map` added. */
  readonly path: string;
  /** Of its text, as a page's policy names it. */
  readonly hash: string;
  readonly exported: Place;
}

/** The project as it was last saved. Where a part has a fault, its script is the last that was bundled. */
export interface Edition {
  readonly rules?: Script;
  readonly view?: Script;
  readonly fault?: Fault;
  /** Where its `Listing` is, relative to the page. */
  readonly listing?: string;
  /** Whether later editions come from `EDITIONS_PATH`. A static site has one only. */
  readonly watched: boolean;
}

/** The name of the `meta` tag that holds a page's first edition. */
export const EDITION_TAG = "arcana-project";
export const SCRIPTS_FOLDER = "project";
export const EDITIONS_PATH = `${SCRIPTS_FOLDER}/editions`;

/** A script written into a page has no importer, so each bundle also leaves its default export under a global name. */
export const PAGE_GLOBALS = { rules: "arcanaRules", view: "arcanaView" } as const;
