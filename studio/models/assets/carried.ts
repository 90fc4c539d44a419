// What the studio's HTML files have in common.
import { formatBytes, InputError } from "../../../engine/input/index.ts";
import { MOST_CARRIED_BYTES, type Carried } from "../../../engine/log/index.ts";
import { keyOf, type Gallery } from "./gallery.svelte.ts";
import type { Mixer } from "./mixer.svelte.ts";
import type { Sounds } from "./sounds.svelte.ts";

export interface Media {
  readonly gallery: Gallery;
  readonly mixer: Mixer;
  readonly sounds: Sounds;
}

/** All the user's art, and the sounds that the sheet in use plays. */
export function carriedOf({ gallery, mixer, sounds: { bank } }: Media): Carried {
  const art = gallery.shown.map((value) => ({ name: keyOf(value), value }));
  const sounds = bank.recordingsOf(mixer.own);
  const texts = [...art.flatMap(({ value }) => value.images), ...sounds.map(({ base64 }) => base64)];
  if (texts.reduce((sum, base64) => sum + base64.length * 0.75, 0) > MOST_CARRIED_BYTES) {
    throw new InputError(`An HTML file carries up to ${formatBytes(MOST_CARRIED_BYTES)} of art and sound.`);
  }
  return { art, sounds };
}

export async function builtPage(name: "viewer.html" | "playable.html"): Promise<string> {
  const response = await fetch(name).catch(() => undefined);
  if (response?.ok) return response.text();
  throw new InputError(`The studio's server did not give out ${name}. Check that it is still running.`);
}
