// Files that the studio doesn't import, and that people drop on it all the same: what each is, and what to do instead.
import { fileTypeFromBuffer } from "file-type";
import { SOUND_NAME } from "../../engine/timeline/index.ts";
import { IMAGE_NAME } from "../art/matching.ts";

const IMPORTED = "a log, a config, a cue sheet, a journal or a backup";
const NOT_IMPORTED = `The studio imports ${IMPORTED}.`;
const AS_PNG = "Export it as a PNG to use it as art.";
const AS_FRAMES = "Export its frames as numbered PNGs to use them as art.";
const ATLAS =
  "this is a texture atlas in a form that the studio does not read. Export it as JSON (Hash) or JSON (Array).";

export const UNKNOWN = {
  json: `this is JSON, but not ${IMPORTED}.`,
  text: `this is plain text, not ${IMPORTED}.`,
  binary: `this is a binary file of an unknown kind. ${NOT_IMPORTED}`,
} as const;

/** Each by the keys that it always has. */
const JSON_FILES: readonly (readonly [keys: readonly string[], reason: string])[] = [
  [["frames", "meta"], "this is a texture atlas. Drop it on the page together with its image."],
  [["textures", "meta"], ATLAS],
  [["sprite"], "this is an audio sprite. Drop it on the page together with its sound."],
  [["skeleton"], `this is a Spine skeleton, which the studio does not play. ${AS_FRAMES}`],
  [["fr", "layers"], `this is a Lottie animation, which the studio does not play. ${AS_FRAMES}`],
  ...["tarots", "tarotType"].map(
    (key) => [[key], "this is a force. Give it to a command's --force, or set it in the force bar."] as const,
  ),
  ...["deck", "jokers"].map(
    (key) => [[key], "this is a wand. Give it to a command's --wand, or build it in the Wand view."] as const,
  ),
];

/** Each by how it starts. */
const TEXT_FILES: readonly (readonly [start: RegExp, reason: string])[] = [
  [
    /^<(!doctype )?html/i,
    "this is a web page. Open it in a browser: the Export menu of a shared replay gives its log.",
  ],
  [
    /^<[^]*<svg\s|^<svg[\s>]/,
    "this is an SVG drawing. To use it as art, drop it on the page with a name that ends in .svg.",
  ],
  [/<TextureAtlas\s|<key>frames<\/key>|^.+\.\w+\s+size:\s*\d/, ATLAS],
];
const TEXT_LOOKED_AT = 2_000;

export function describeJson(json: unknown): string | undefined {
  if (typeof json !== "object" || json === null) return undefined;
  return JSON_FILES.find(([keys]) => keys.every((key) => key in json))?.[1];
}

export function describeText(text: string): string | undefined {
  const start = text.trimStart().slice(0, TEXT_LOOKED_AT);
  return isBinary(start) ? undefined : TEXT_FILES.find(([pattern]) => pattern.test(start))?.[1];
}

/** By the signature in its first bytes. `text` is what those decode to. */
export async function describeBytes(head: Uint8Array, text: string): Promise<string | undefined> {
  // The library takes the byte-order mark of UTF-16 for the start of an MPEG sound.
  const isUtf16 = head[0] === 0xff && head[1] === 0xfe;
  const type = isUtf16 ? undefined : await fileTypeFromBuffer(head).catch(() => undefined);
  if (!type || type.ext === "gz") return isBinary(text) ? UNKNOWN.binary : undefined;
  const format = type.ext.toUpperCase();
  if (IMAGE_NAME.test(`.${type.ext}`))
    return `this is an image (${format}). To use it as art, drop it on the page or choose it under Own art, with a name that ends in .${type.ext}.`;
  if (/^(zip|7z|rar|tar|tar\.gz|bz2|xz|zst)$/.test(type.ext))
    return `this is an archive (${format}) that the studio cannot read as it is. Unpack it, and drop what it holds.`;
  if (/^(xlsx|xlsm|ods)$/.test(type.ext))
    return `this is a workbook (${format}). Save its strips and its paytable as "CSV UTF-8", or paste their cells.`;
  switch (type.mime.split("/")[0]) {
    case "image":
      return `this is an image (${format}) of a kind that the studio does not read. ${AS_PNG}`;
    case "audio":
      return SOUND_NAME.test(`.${type.ext}`)
        ? `this is a sound (${format}). To use it, drop it on the page or choose it under Own art, with a name that ends in .${type.ext}.`
        : `this is a sound (${format}) of a kind that the studio does not play. Export it as WAV, MP3 or OGG.`;
    case "video":
      return `this is a video (${format}). ${AS_FRAMES}`;
    case "font":
      return `this is a font (${format}). ${NOT_IMPORTED}`;
    default:
      return `this is a file of the type ${format}. ${NOT_IMPORTED}`;
  }
}

function isBinary(text: string): boolean {
  return /\0[^\0]/.test(text);
}
