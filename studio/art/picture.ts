/**
 * An image, and then copies of it that are each half the size of the one before. Firefox's canvas has no
 * `imageSmoothingQuality`, and skips pixels where it shrinks by more than half, so it is never asked to.
 */
export type Picture = readonly [whole: ImageBitmap, ...halves: ImageBitmap[]];

/** Nothing is drawn at much under half of this. */
const SMALLEST_HALVED = 48;

export async function pictureOf(whole: ImageBitmap): Promise<Picture> {
  const halves: ImageBitmap[] = [];
  for (let last = whole; longestSide(last) >= SMALLEST_HALVED;) halves.push((last = await shrunk(last, 0.5)));
  return [whole, ...halves];
}

/** The smallest copy that is at least so many pixels wide, or else the largest. */
export function copyFor(picture: Picture, pixels: number): ImageBitmap {
  return picture.findLast(({ width }) => width >= pixels) ?? picture[0];
}

export function shrunk(image: ImageBitmap, scale: number): Promise<ImageBitmap> {
  const [resizeWidth, resizeHeight] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  return createImageBitmap(image, { resizeWidth, resizeHeight, resizeQuality: "high" });
}

export function longestSide({ width, height }: ImageBitmap): number {
  return Math.max(width, height);
}
