import { lookOf } from "../../engine/games/built-in-views.ts";
import { InputError } from "../../engine/input/index.ts";
import { DATA_ID, findGame, usersGame, vocabularyOf, type BuiltPlayable } from "../../engine/log/index.ts";
import { ASSETS_FOLDER, PAGE_GLOBALS } from "../../engine/project/for-studio.ts";
import type { Ruleset } from "../../engine/rules/index.ts";
import { initialState } from "../../engine/state/index.ts";
import { sceneAt, usersView, type Look } from "../../engine/view/index.ts";
import { TimelinePlayer } from "../../engine/player/for-studio.ts";
import { carriedFiles } from "../art/dropped.ts";
import type { StoredArt } from "../art/images.ts";
import type { Miss } from "../art/matching.ts";
import { ownArtOf, type OwnArt } from "../art/own-art.ts";
import { decodeArt, readArt } from "../art/read.ts";
import { withImagesOf } from "../art/view-images.ts";
import { Bank } from "../sound/bank.ts";
import { readSounds } from "../sound/read.ts";
import type { StoredSound } from "../sound/recordings.ts";

/** What the page holds, ready to play. */
export interface Build {
  readonly playable: BuiltPlayable;
  readonly game: Ruleset;
  readonly look: Look;
  readonly title: string;
  readonly art: OwnArt;
  readonly bank: Bank;
  /** The project's files that could not be used. */
  readonly leftOut: readonly Miss[];
}

export async function unpack(): Promise<Build> {
  const json = document.getElementById(DATA_ID)?.textContent;
  if (!json) throw new InputError("this file holds no game. Make one with `arcana build`.");
  const { assets, art = [], sounds = [], ...playable } = JSON.parse(json) as BuiltPlayable;
  const { header } = playable;
  const game = findGame(header, carried("rules", usersGame));
  if (!game) throw new InputError("its rules did not load.");
  const look = lookOf(vocabularyOf(header, game), carried("view", usersView));
  warnOfFaults(look);
  const read = await readSounds(carriedFiles(assets));
  const inFolder = await readArt(read.rest, header.config);
  const stored = [...inFolder.art, ...art.map(({ value }) => value as StoredArt)];
  const broken = [...read.misses, ...inFolder.broken];
  for (const { path, reason } of broken) console.warn(`${ASSETS_FOLDER}/${path}: ${reason}`);
  return {
    ...{ playable, game, look, title: titleOf(playable, look) },
    art: await withImagesOf(look, ownArtOf(await Promise.all(stored.map(decodeArt)))),
    bank: new Bank(read.sounds, sounds as StoredSound[]),
    leftOut: [...broken, ...inFolder.unused],
  };
}

/** A player is shown none of them, but whoever made the build must be able to find out. */
function warnOfFaults(look: Look): void {
  // Those that were met in making the look are told in a microtask, so this hears of them too.
  look.onFault(({ part, message }) => console.warn(`In the view, ${part} failed: ${message}`));
}

function carried<Value>(part: keyof typeof PAGE_GLOBALS, check: (exported: unknown) => Value): Value | undefined {
  const exported: unknown = Reflect.get(globalThis, PAGE_GLOBALS[part]);
  return exported === undefined ? undefined : check(exported);
}

/** A view may put another name over the grid, as that of the config. */
function titleOf({ header }: BuiltPlayable, look: Look): string {
  const { vocabulary } = look;
  const { title } = sceneAt(new TimelinePlayer(vocabulary, initialState(header.start, vocabulary), {}).moment, look);
  return title === look.headingOf(undefined) || !title ? vocabulary.manifest.title : title;
}
