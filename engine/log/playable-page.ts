import type { AnyForce } from "../events/force.ts";
import type { AnyHeader } from "./header.ts";
import { filledPage, type Carried, type CarriedScript } from "./page.ts";
import { shapedHeader } from "./parse.ts";

/** What a build of a game plays. */
export interface Playable extends Carried {
  /** That of its replay. It holds the config, the first balance, the wand and the cue sheet. */
  readonly header: AnyHeader;
  readonly seed: number;
  /** The number of the first round. */
  readonly from: number;
  /** The first bet. */
  readonly betPerLine: number;
  /** These two hold for every round. */
  readonly buy?: boolean | undefined;
  readonly force?: AnyForce | undefined;
  readonly debug: boolean;
}

/** As the page finds it. `code` tells one edition of the rules and the engine from another. */
export interface BuiltPlayable extends Playable {
  readonly code: string;
}

interface Scripts {
  readonly rules?: CarriedScript | undefined;
  readonly view?: CarriedScript | undefined;
}

/** The pieces of one HTML file that plays a game. `scripts` are those of the builder's own project. */
export function playablePage(template: string, playable: Playable, { rules, view }: Scripts = {}): string[] {
  // The page checks its header as a log's, and whoever is sent it could mend nothing.
  shapedHeader(playable.header);
  const engine = /script-src '([^']+)'/.exec(template)?.[1];
  const data: BuiltPlayable = { ...playable, code: [engine, rules?.hash].join(" ") };
  return filledPage(template, { name: "game", data, scripts: [rules, view].filter((script) => script !== undefined) });
}
