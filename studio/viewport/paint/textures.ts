import { ImageSource, Texture } from "pixi.js";
import type { Art, Palette } from "../../../engine/view/index.ts";
import type { OwnArt } from "../../art/own-art.ts";
import { frameOf, paintingOf } from "./paintings.ts";

/** Painted pictures are kept up to this many pixels, so that a symbol that comes back is not painted again. */
const KEPT_PIXELS = 16_000_000;
const KEPT_PICTURES = 600;

/** The textures of the frame on show. One that a frame doesn't use is destroyed, so their number never drifts. */
export class Textures {
  /** The least recently used first. */
  readonly #painted = new Map<string, HTMLCanvasElement>();
  #pixels = 0;
  #shown = new Map<string, Texture>();
  #next = new Map<string, Texture>();
  readonly palette: Palette;
  readonly own: OwnArt;

  constructor(palette: Palette, own: OwnArt) {
    this.palette = palette;
    this.own = own;
  }

  get count(): number {
    return this.#shown.size;
  }

  /** A picture at `density` pixels to its unit. */
  get(art: Art, density: number): Texture {
    const key =
      density + JSON.stringify(art.kind === "frame" ? [art.sequence, art.large, frameOf(art, this.own)] : art);
    const texture =
      this.#next.get(key) ??
      this.#shown.get(key) ??
      new Texture({ source: new ImageSource({ resource: this.#paint(key, art, density), autoGarbageCollect: false }) });
    this.#next.set(key, texture);
    return texture;
  }

  /** Ends a frame. */
  sweep(): void {
    for (const [key, texture] of this.#shown) if (!this.#next.has(key)) texture.destroy(true);
    // The canvas renderer would keep a copy of a texture for every tint that it has ever had.
    for (const texture of this.#next.values()) Reflect.deleteProperty(texture, "tintCache");
    [this.#shown, this.#next] = [this.#next, new Map()];
    for (const [key, { width, height }] of this.#painted) {
      if (this.#pixels <= KEPT_PIXELS && this.#painted.size <= KEPT_PICTURES) break;
      this.#painted.delete(key);
      this.#pixels -= width * height;
    }
  }

  #paint(key: string, art: Art, density: number): HTMLCanvasElement {
    let canvas = this.#painted.get(key);
    if (!canvas) {
      canvas = paint(art, density, this);
      this.#pixels += canvas.width * canvas.height;
    }
    this.#painted.delete(key);
    this.#painted.set(key, canvas);
    return canvas;
  }
}

export function paint(
  art: Art,
  density: number,
  { palette, own }: Pick<Textures, "palette" | "own">,
): HTMLCanvasElement {
  const painting = paintingOf(art, palette, own);
  const canvas = document.createElement("canvas");
  // Even sides put the middle on a pixel's edge, so a picture at rest is copied without blurring.
  canvas.width = 2 * Math.ceil((painting.w * density) / 2);
  canvas.height = 2 * Math.ceil((painting.h * density) / 2);
  const context = canvas.getContext("2d", { alpha: art.kind !== "backdrop" })!;
  context.setTransform(density, 0, 0, density, canvas.width / 2, canvas.height / 2);
  painting.paint(context);
  return canvas;
}
