import { InputError } from "../../engine/input/errors.ts";
import type { ArtKind } from "./matching.ts";
import { longestSide, pictureOf, shrunk, type Picture } from "./picture.ts";

/** Art as the library keeps it. Data URLs go into a backup or an HTML file as they are. */
export interface StoredArt {
  readonly kind: ArtKind;
  readonly name: string;
  readonly images: readonly string[];
}

const LARGEST_FILE_MB = 30;
/** Enough for a tall card on a dense screen, and for a sequence's many frames to fit in memory. */
const LONGEST_SIDE: Readonly<Record<ArtKind, number>> = { symbol: 1024, sequence: 384 };

/** A user's image as a PNG data URL, made smaller if need be. */
export async function importImage(file: Blob, kind: ArtKind): Promise<string> {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) throw new InputError(`larger than ${LARGEST_FILE_MB} MB.`);
  const image = await createImageBitmap(file).catch(() => {
    throw new InputError("broken, or not an image.");
  });
  const kept = await shrunk(image, Math.min(1, LONGEST_SIDE[kind] / longestSide(image)));
  const canvas = Object.assign(document.createElement("canvas"), { width: kept.width, height: kept.height });
  canvas.getContext("2d")!.drawImage(kept, 0, 0);
  image.close();
  kept.close();
  return canvas.toDataURL("image/png");
}

/** Without `fetch`: the text may come from someone else's file, and must never cause a request. */
export async function decodeImage(url: string): Promise<Picture> {
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (letter) => letter.charCodeAt(0));
  return pictureOf(await createImageBitmap(new Blob([bytes])));
}
