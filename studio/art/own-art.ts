import type { ArtKind } from "./matching.ts";

/** A user's images, decoded. */
export interface OwnArt {
  /** By symbol id. */
  readonly symbols: ReadonlyMap<string, ImageBitmap>;
  /** By name, each in the order of its numbers. */
  readonly sequences: ReadonlyMap<string, readonly ImageBitmap[]>;
}

export const NO_ART: OwnArt = { symbols: new Map(), sequences: new Map() };

export interface DecodedArt {
  readonly kind: ArtKind;
  readonly name: string;
  /** Empty where an image could not be decoded, which leaves the built-in art. */
  readonly bitmaps: readonly ImageBitmap[];
}

export function ownArtOf(decoded: readonly DecodedArt[]): OwnArt {
  const ofKind = (wanted: ArtKind): DecodedArt[] =>
    decoded.filter(({ kind, bitmaps }) => kind === wanted && bitmaps.length > 0);
  return {
    symbols: new Map(ofKind("symbol").map(({ name, bitmaps }) => [name, bitmaps[0]!])),
    sequences: new Map(ofKind("sequence").map(({ name, bitmaps }) => [name, bitmaps])),
  };
}
