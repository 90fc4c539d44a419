// TexturePacker's JSON, as a hash or as an array. An atlas is cut up as it is read, and its frames are then like files.
import { z } from "zod";
import {
  FieldError,
  FILE_LIMITS,
  InputError,
  quote,
  readJsonFile,
  readWith,
  validate,
} from "../../engine/input/index.ts";
import { nearestFile, withoutPath } from "../../engine/timeline/index.ts";
import type { PathFile } from "./dropped.ts";
import { IMAGE_NAME, type Listed, type Miss } from "./matching.ts";

export const ATLAS_LIMITS = { frames: 2_000, side: 8_192 } as const;

const place = z.number().min(0).max(ATLAS_LIMITS.side);
const side = z.number().min(1).max(ATLAS_LIMITS.side);

const cutSchema = z.object({
  /** Where it is in the image. Its width and height are those from before it was turned. */
  frame: z.object({ x: place, y: place, w: side, h: side }),
  /** By a quarter, clockwise. */
  rotated: z.boolean().default(false),
  /** Where what was left by trimming lies in the original. */
  spriteSourceSize: z.object({ x: place, y: place }).optional(),
  sourceSize: z.object({ w: side, h: side }).optional(),
});
export type Cut = z.output<typeof cutSchema>;

const restSchema = z.object({
  meta: z.object({ image: z.string().optional() }).optional(),
  animations: z.record(z.string().min(1), z.array(z.string()).min(1)).default({}),
});
const hashSchema = restSchema.extend({ frames: z.record(z.string(), cutSchema) });
const arraySchema = restSchema.extend({ frames: z.array(cutSchema.extend({ filename: z.string() })) });

/** An image file, or with `cut` a frame of one. */
export interface ArtFile extends PathFile {
  readonly cut?: Cut;
}

export interface Unpacked {
  /** The atlases' frames, and the files that are no part of any. */
  readonly files: readonly ArtFile[];
  readonly animations: readonly Listed<ArtFile>[];
  readonly misses: readonly Miss[];
}

interface Atlas {
  readonly path: string;
  readonly image: PathFile;
  readonly frames: ReadonlyMap<string, ArtFile>;
  readonly animations: Readonly<Record<string, readonly string[]>>;
}

export async function unpackAtlases(files: readonly PathFile[]): Promise<Unpacked> {
  const [atlases, misses]: [Atlas[], Miss[]] = [[], []];
  const taken = new Set<PathFile>();
  for (const one of files.filter(({ path, file }) => /\.json$/i.test(path) && file.size <= FILE_LIMITS.documentBytes)) {
    const bytes = new Uint8Array(await one.file.arrayBuffer());
    if (!/\bframes["'“”]?\s*:/.test(new TextDecoder().decode(bytes).replaceAll("\0", ""))) continue;
    taken.add(one);
    try {
      atlases.push(readWith(readJsonFile(bytes, one.path), (value) => atlasOf(value, one.path, files)));
      taken.add(atlases.at(-1)!.image);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      misses.push({ path: one.path, reason: withoutPath(error.message, one.path) });
    }
  }
  const animations = atlases.flatMap((atlas) => animationsOf(atlas, atlases, misses));
  const frames = atlases.flatMap((atlas) => [...atlas.frames.values()]);
  return { files: [...files.filter((file) => !taken.has(file)), ...frames], animations, misses };
}

function atlasOf(value: unknown, path: string, files: readonly PathFile[]): Atlas {
  const { frames, animations, meta } = Array.isArray((value as { frames?: unknown } | null)?.frames)
    ? validate(arraySchema, value)
    : validate(hashSchema, value);
  const cuts = Array.isArray(frames) ? frames.map((cut) => [cut.filename, cut] as const) : Object.entries(frames);
  const counts = { frames: cuts.length, animations: Object.values(animations).flat().length };
  for (const [key, count] of Object.entries(counts)) {
    if (count > ATLAS_LIMITS.frames)
      throw new FieldError([key], `has ${count} frames, and the limit is ${ATLAS_LIMITS.frames}.`);
  }
  if (cuts.length === 0) throw new FieldError(["frames"], "this atlas has none.");

  const stem = path.replace(/\.json$/i, "");
  const wanted = meta?.image ?? `${stem}.png`;
  const found = nearestFile(
    wanted,
    path,
    files.map((file) => file.path),
  );
  const image = files.find((file) => file.path === found);
  if (!image) throw new InputError(`this atlas's image ${quote(wanted)} is not with it.`);
  const fileOf = (name: string, cut: Cut): ArtFile => ({
    path: `${stem}/${name}${IMAGE_NAME.test(name) ? "" : ".png"}`,
    file: image.file,
    cut,
  });
  return { path, image, animations, frames: new Map(cuts.map(([name, cut]) => [name, fileOf(name, cut)])) };
}

/** Where one atlas was packed onto several sheets, the first lists the animations of all. */
function animationsOf(atlas: Atlas, atlases: readonly Atlas[], misses: Miss[]): Listed<ArtFile>[] {
  return Object.entries(atlas.animations).flatMap(([name, names]) => {
    const files = names.map((frame) => [atlas, ...atlases].find(({ frames }) => frames.has(frame))?.frames.get(frame));
    if (files.every((file) => file !== undefined)) return [{ name, files }];
    const lacking = names[files.indexOf(undefined)];
    misses.push({ path: atlas.path, reason: `its animation ${quote(name)} lacks the frame ${quote(lacking)}.` });
    return [];
  });
}
