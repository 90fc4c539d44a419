import type { ArtKind } from "./matching.ts";
import type { Picture } from "./picture.ts";

/** A user's images, decoded. */
export interface OwnArt {
  /** By symbol id. */
  readonly symbols: ReadonlyMap<string, Picture>;
  /** By name, each in the order of its numbers. A single image is a sequence of one. */
  readonly sequences: ReadonlyMap<string, readonly Picture[]>;
  /** How many images each sequence has, which is all that a scene knows of it. */
  readonly lengths: ReadonlyMap<string, number>;
}

export const NO_ART: OwnArt = { symbols: new Map(), sequences: new Map(), lengths: new Map() };

export interface DecodedArt {
  readonly kind: ArtKind;
  readonly name: string;
  /** Empty where an image could not be decoded, which leaves the built-in art. */
  readonly pictures: readonly Picture[];
}

export function ownArtOf(decoded: readonly DecodedArt[]): OwnArt {
  const ofKind = (wanted: ArtKind): DecodedArt[] =>
    decoded.filter(({ kind, pictures }) => kind === wanted && pictures.length > 0);
  return {
    symbols: new Map(ofKind("symbol").map(({ name, pictures }) => [name, pictures[0]!])),
    sequences: new Map(ofKind("sequence").map(({ name, pictures }) => [name, pictures])),
    lengths: new Map(ofKind("sequence").map(({ name, pictures }) => [name, pictures.length])),
  };
}
