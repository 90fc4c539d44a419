import { fromBase64, InputError, toBase64 } from "../../engine/input/index.ts";
import { ATLAS_LIMITS, type ArtFile, type Cut } from "./atlas.ts";
import { isScenery, type ArtKind, type Match } from "./matching.ts";
import { longestSide, pictureOf, shrunk, type Picture } from "./picture.ts";

/** Art as the library keeps it. Data URLs go into a backup or an HTML file as they are. */
export interface StoredArt {
  readonly kind: ArtKind;
  readonly name: string;
  readonly images: readonly string[];
}

const LARGEST_FILE_MB = 30;
/** Enough for a video's whole frame, for a tall card on a dense screen, and for a sequence to fit in memory. */
export const LONGEST_SIDE = { scenery: 1920, still: 1024, sequence: 384 } as const;

export function longestSideFor({ name, files }: Match<unknown>): number {
  return LONGEST_SIDE[files.length > 1 ? "sequence" : isScenery(name) ? "scenery" : "still"];
}

/** A project's files come again whenever any one of them changes. */
const imported = new WeakMap<File, Map<string, Promise<string>>>();

/** Reads one batch of a user's images. It keeps the last atlas decoded, as frames mostly come from one after another. */
export class ImageReader {
  private sheet: { file: File; image: Promise<ImageBitmap> } | undefined;

  /** As a PNG data URL, made smaller if need be. */
  read(art: ArtFile, longest: number): Promise<string> {
    const known = imported.get(art.file) ?? new Map<string, Promise<string>>();
    const key = JSON.stringify([longest, art.cut]);
    if (!known.has(key)) imported.set(art.file, known.set(key, this.encode(art, longest)));
    return known.get(key)!;
  }

  private async encode({ file, cut }: ArtFile, longest: number): Promise<string> {
    if (cut && this.sheet?.file !== file) this.sheet = { file, image: bitmapOf(file) };
    const image = cut ? cutOut(await this.sheet!.image, cut) : await bitmapOf(file, longest);
    const kept = await shrunk(image, Math.min(1, longest / longestSide(image)));
    const canvas = Object.assign(document.createElement("canvas"), { width: kept.width, height: kept.height });
    canvas.getContext("2d")!.drawImage(kept, 0, 0);
    image.close();
    kept.close();
    return canvas.toDataURL("image/png");
  }
}

/** `longest` is for an SVG, which has no pixels of its own. */
async function bitmapOf(file: File, longest?: number): Promise<ImageBitmap> {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) throw new InputError(`larger than ${LARGEST_FILE_MB} MB.`);
  const decoding = /\.svg$/i.test(file.name)
    ? rasterised(`data:image/svg+xml;base64,${toBase64(new Uint8Array(await file.arrayBuffer()))}`, longest)
    : createImageBitmap(file);
  return decoding.catch(() => {
    throw new InputError("broken, or not an image.");
  });
}

/** Through an image element, in which an SVG runs no script and loads nothing. Only its pixels are kept. */
export async function rasterised(dataUrl: string, longest?: number): Promise<ImageBitmap> {
  const image = Object.assign(new Image(), { src: dataUrl });
  await image.decode();
  const own = Math.max(image.width, image.height);
  const fit = (longest ?? Math.min(own, ATLAS_LIMITS.side)) / own;
  const scale = dataUrl.startsWith("data:image/svg") ? fit : Math.min(1, fit);
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.transferToImageBitmap();
}

/** A frame as it was before it was trimmed and turned. */
function cutOut(
  sheet: ImageBitmap,
  { frame, rotated, spriteSourceSize: within, sourceSize = frame }: Cut,
): ImageBitmap {
  const [w, h] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
  if (frame.x + w > sheet.width || frame.y + h > sheet.height) {
    throw new InputError(`lies outside its atlas's image, which is ${sheet.width}×${sheet.height}.`);
  }
  const canvas = new OffscreenCanvas(sourceSize.w, sourceSize.h);
  const context = canvas.getContext("2d")!;
  context.translate(within?.x ?? 0, within?.y ?? 0);
  if (rotated) context.transform(0, -1, 1, 0, 0, frame.h);
  context.drawImage(sheet, frame.x, frame.y, w, h, 0, 0, w, h);
  return canvas.transferToImageBitmap();
}

/** Without `fetch`: the text may come from someone else's file, and must never cause a request. */
export async function decodeImage(url: string): Promise<Picture> {
  const bytes = fromBase64(url.slice(url.indexOf(",") + 1));
  return pictureOf(await createImageBitmap(new Blob([bytes])));
}
