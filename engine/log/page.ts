// One HTML file that holds all that it needs: a built page, filled with data and a project's scripts.
import { InputError } from "../input/errors.ts";

/** The user's art and sound in such a file. */
export interface Carried {
  /** Rows of the library's art shelf. */
  readonly art?: readonly { readonly name: string; readonly value: unknown }[];
  /** Of the library's sounds and the project's, those that the cue sheet plays. */
  readonly sounds?: readonly unknown[];
  /** Files of a project's `assets/` as they are, from a command, which cannot decode them. */
  readonly assets?: readonly { readonly path: string; readonly base64: string }[] | undefined;
}

/** Of assets. A browser reads them as one text, and refuses one of half a billion characters. */
export const MOST_CARRIED_BYTES = 256 * 2 ** 20;

/** The bundle of a user's rules or view, and its hash as a policy names it. */
export interface CarriedScript {
  readonly code: string;
  readonly hash: string;
}

interface Filling {
  /** Of the page, for an error. */
  readonly name: string;
  /** It goes in as JSON, which nothing runs. */
  readonly data: object;
  readonly scripts: readonly CarriedScript[];
  /** More markup, after the data. */
  readonly more?: readonly string[];
}

/** Where a built page takes its filling. */
const SLOT = '<template id="filling"></template>';
/** Of the element that holds the data. */
export const DATA_ID = "shown";

/** The file's text, in pieces. */
export function filledPage(page: string, { name, data, scripts, more = [] }: Filling): string[] {
  const slot = page.lastIndexOf(SLOT);
  // A development server gives out the page's source, which has the slot but neither its script nor its policy.
  if (slot < 0 || !page.includes("script-src 'sha256-")) {
    throw new InputError(`the HTML file needs the built ${name}. Run \`npm run build\`, and then \`npm start\`.`);
  }
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return [
    scripts.reduce(withScript, page.slice(0, slot)),
    `<script type="application/json" id="${DATA_ID}">${json}</script>\n`,
    ...more,
    page.slice(slot + SLOT.length),
  ];
}

/** It runs before the page's own script, and the policy gains its hash and nothing else. */
function withScript(page: string, { code, hash }: CarriedScript): string {
  return page
    .replace("script-src ", `script-src '${hash}' `)
    .replace("<script", (next) => `<script type="module">${code}</script>\n${next}`);
}
