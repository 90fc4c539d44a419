import { Zip, ZipPassThrough } from "fflate";
import { InputError } from "../../engine/input/index.ts";
import type { Moment } from "../../engine/timeline/index.ts";
import { sceneAt, type Look } from "../../engine/view/index.ts";
import type { OwnArt } from "../art/own-art.ts";
import { withImagesOf } from "../art/view-images.ts";
import { Painter } from "../viewport/paint/painter.ts";
import type { Frames } from "./frames.ts";

export interface Picture {
  /** In pixels. The height is 9/16 of it. */
  readonly width: number;
  readonly look: Look;
  readonly art: OwnArt;
  readonly overlays: readonly string[];
  /** Leaves the backdrop out, for a PNG that is laid over something else. */
  readonly transparent?: boolean;
}

export interface Watcher {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  onprogress(part: number): void;
}

/** A zip without the 64-bit extension ends at 4 GB. */
const LARGEST_ZIP = 4e9;
/** The earliest time that a zip can hold. With it, the same frames give the same bytes. */
const ZIP_EPOCH = new Date(1980, 0, 2);

export function renderPng(moment: Moment, picture: Picture): Promise<Blob> {
  return withPainter(picture, (paint) => pngOf(paint(moment)));
}

export function renderPngZip(frames: Frames, picture: Picture, watcher: Watcher): Promise<Blob> {
  return withPainter(picture, async (paint) => {
    // As blobs, which the browser may keep on disk.
    const parts: Blob[] = [];
    let size = 0;
    const zip = new Zip((error, bytes) => {
      if (error) throw error;
      parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
      size += bytes.length;
    });
    await eachFrame(frames, watcher, async (moment, at) => {
      const png = await pngOf(paint(moment));
      if (size + png.size > LARGEST_ZIP)
        throw new InputError("The zip would pass 4 GB. Choose a shorter range or a smaller size.");
      const entry = new ZipPassThrough(`frame-${String(frames.first + at).padStart(5, "0")}.png`);
      entry.mtime = ZIP_EPOCH;
      zip.add(entry);
      entry.push(new Uint8Array(await png.arrayBuffer()), true);
    });
    zip.end();
    return new Blob(parts, { type: "application/zip" });
  });
}

/** A painter of its own, so that an export is the same on any screen, and play can go on. */
export async function withPainter(
  { width, look, art, overlays, transparent }: Picture,
  render: (paint: (moment: Moment) => HTMLCanvasElement, canvas: HTMLCanvasElement) => Promise<Blob>,
): Promise<Blob> {
  const allArt = await withImagesOf(look, art);
  const painter = await Painter.create("canvas", { transparent });
  const paint = (moment: Moment): HTMLCanvasElement => {
    painter.paint(sceneAt(moment, look, { overlays, sequences: allArt.lengths }), look, width, allArt);
    return painter.canvas;
  };
  try {
    return await render(paint, painter.canvas);
  } finally {
    painter.destroy();
  }
}

export async function eachFrame(
  frames: Frames,
  watcher: Watcher,
  render: (moment: Moment, at: number) => Promise<void>,
): Promise<void> {
  let done = 0;
  for (const moment of frames) {
    await render(moment, done++);
    watcher.signal.throwIfAborted();
    watcher.onprogress(done / frames.count);
  }
}

function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the browser could not encode a PNG."))));
  });
}
