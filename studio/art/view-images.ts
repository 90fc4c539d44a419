import type { Look } from "../../engine/view/index.ts";
import type { OwnArt } from "./own-art.ts";
import { pictureOf, type Picture } from "./picture.ts";

/** Enough for a tall card on a dense screen. */
const LONGEST_SIDE = 1024;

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
      pictures.push([id, await decode(url)]);
    } catch (error) {
      look.report(`the image of ${id}`, error);
    }
  }
  return pictures;
}

/** Through an element, as `createImageBitmap` reads no SVG. */
async function decode(url: string): Promise<Picture> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const fit = LONGEST_SIDE / Math.max(image.width, image.height);
  const scale = url.startsWith("data:image/svg") ? fit : Math.min(1, fit);
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return pictureOf(await createImageBitmap(canvas));
}
