import { isStockSound, STOCK_SOUNDS } from "../../declare/sound.ts";
import type { Vocabulary } from "../../events/vocabulary.ts";
import { quote } from "../../input/errors.ts";
import { nearest } from "../../input/suggest.ts";
import type { CueSheet } from "../cue-sheet.ts";
import { soundOf } from "../sheets.ts";

export const SOUND_NAME = /\.(wav|mp3|ogg)$/i;

const folded = (name: string): string => name.normalize().toLowerCase().replaceAll("\\", "/");

/**
 * The sounds that a cue's `sound` may mean, in any letter case: the one of just that name, or else all that have it
 * with their folders or their extension left out. It plays only if there is one.
 */
export function soundsCalled(wanted: string, names: readonly string[]): string[] {
  const key = folded(wanted).replace(/^(\.\/)?(assets\/)?/, "");
  const exact = names.find((name) => folded(name) === folded(wanted)) ?? names.find((name) => folded(name) === key);
  if (exact !== undefined) return [exact];
  return names.filter((name) => {
    const path = `/${folded(name)}`;
    return path.endsWith(`/${key}`) || path.replace(SOUND_NAME, "").endsWith(`/${key}`);
  });
}

/** Why `wanted` can't be played, as the end of a sentence, where it is `called` by none or several of `names`. */
export function whyUnclear(wanted: string, [first, second]: readonly string[], names: readonly string[]): string {
  if (second !== undefined) return `may be ${quote(first)} or ${quote(second)}. Name it in full.`;
  const near = nearest(wanted, [...names, ...(wanted.includes(":") ? STOCK_SOUNDS : [])]);
  return `is missing.${near ? ` Did you mean ${quote(near)}?` : ""}`;
}

/** What a sheet's cues ask for, apart from the stock sounds. */
export function ownSoundsIn({ cues }: CueSheet, vocabulary: Vocabulary): string[] {
  const sounds = new Set(cues.flatMap((cue) => soundOf(cue, vocabulary) ?? []));
  return [...sounds].filter((sound) => !isStockSound(sound));
}
