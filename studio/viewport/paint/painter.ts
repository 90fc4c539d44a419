import { Container, Graphics } from "pixi.js";
import { NO_ART, type OwnArt } from "../../art/own-art.ts";
import { compose } from "../scene/compose.ts";
import { boardOf, STAGE } from "../scene/layout.ts";
import type { Scene } from "../scene/scene.ts";
import { fontOf } from "./brush.ts";
import { Layer } from "./layer.ts";
import { createRenderer, type Renderer, type RendererChoice } from "./renderers.ts";
import { Textures } from "./textures.ts";

/** Draws scenes on a canvas of its own, with PixiJS. What it drew before never shows in a frame. */
export class Painter {
  readonly #renderer: Renderer;
  readonly #stage = new Container();
  readonly #window = new Graphics();
  readonly #layers = { behind: new Layer(), reels: new Layer(), marks: new Layer(), front: new Layer() };
  #art = NO_ART;
  #textures = new Textures(NO_ART);
  #shown = "";
  #draws = 0;

  static async create(choice: RendererChoice): Promise<Painter> {
    // A font that fails to load leaves the browser's own, which is still readable.
    const fonts = [false, true].map((plain) => document.fonts.load(fontOf({ size: 16, plain })));
    await Promise.allSettled(fonts);
    return new Painter(await createRenderer(choice));
  }

  private constructor(renderer: Renderer) {
    this.#renderer = renderer;
    this.#stage.addChild(...Object.values(this.#layers).map(({ view }) => view), this.#window);
    this.#layers.reels.view.mask = this.#window;
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.canvas;
  }

  get stats(): { readonly renderer: string; readonly draws: number; readonly textures: number } {
    return { renderer: this.#renderer.name, draws: this.#draws, textures: this.#textures.count };
  }

  /** Draws a scene so many pixels wide, unless the canvas shows just that already. */
  paint(scene: Scene, width: number, art: OwnArt = NO_ART): void {
    const key = width + JSON.stringify(scene);
    if (key === this.#shown && art === this.#art) return;
    const stale = art === this.#art ? undefined : this.#textures;
    if (stale) this.#textures = new Textures(art);
    [this.#shown, this.#art] = [key, art];
    if (width !== this.canvas.width) this.#renderer.resize(width, Math.round((width * STAGE.h) / STAGE.w));
    this.#arrange(scene, width / STAGE.w);
    this.#renderer.render(this.#stage);
    this.#textures.sweep();
    stale?.sweep();
    this.#draws++;
  }

  destroy(): void {
    for (const layer of Object.values(this.#layers)) layer.destroy();
    this.#stage.destroy({ children: true });
    this.#textures.sweep();
    this.#renderer.destroy({ removeView: true });
  }

  #arrange(scene: Scene, zoom: number): void {
    const { board, behind, reels, marks, front } = compose(scene);
    const settled = boardOf({ cols: Math.ceil(scene.cols), rows: Math.ceil(scene.rows) });
    const onStage = { x: 0, y: 0, scale: zoom, density: zoom };
    const onBoard = { x: board.x * zoom, y: board.y * zoom, scale: board.scale * zoom, density: settled.scale * zoom };
    this.#layers.behind.show(behind, onStage, this.#textures);
    this.#layers.reels.show(reels, onBoard, this.#textures);
    this.#layers.marks.show(marks, onBoard, this.#textures);
    this.#layers.front.show(front, onStage, this.#textures);
    const [x, y, w, h] = [board.x - 2, board.y - 2, board.w + 4, board.h + 4].map((unit) => Math.round(unit * zoom));
    this.#window.clear().rect(x!, y!, w!, h!).fill("#ffffff");
  }
}
