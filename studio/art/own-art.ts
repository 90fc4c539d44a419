/** A user's images, decoded. */
export interface OwnArt {
  /** By symbol id. */
  readonly symbols: ReadonlyMap<string, ImageBitmap>;
  /** By name, each in the order of its numbers. */
  readonly sequences: ReadonlyMap<string, readonly ImageBitmap[]>;
}

export const NO_ART: OwnArt = { symbols: new Map(), sequences: new Map() };
