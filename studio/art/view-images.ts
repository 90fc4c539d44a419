import type { Look } from "../../engine/view/index.ts";
import { LONGEST_SIDE, rasterised } from "./images.ts";
import type { OwnArt } from "./own-art.ts";
import { pictureOf, type Picture } from "./picture.ts";

const decoded = new WeakMap<Look, Promise<[string, Picture][]>>();

/** The images of a game's view, under any art that was dropped on the studio. */
export async function withImagesOf(look: Look, art: OwnArt): Promise<OwnArt> {
  if (!decoded.has(look)) decoded.set(look, decodeAll(look));
  return { ...art, symbols: new Map([...(await decoded.get(look)!), ...art.symbols]) };
}

async function decodeAll(look: Look): Promise<[string, Picture][]> {
  const pictures: [string, Picture][] = [];
  for (const [id, url] of look.images) {
    try {
      pictures.push([id, await pictureOf(await rasterised(url, LONGEST_SIDE.still))]);
    } catch (error) {
      look.report(`the image of ${id}`, error);
    }
  }
  return pictures;
}
