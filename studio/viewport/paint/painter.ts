import { Container, Graphics } from "pixi.js";
import { boardOf, CELL, compose, STAGE, type Palette, type Scene, type Shape } from "../../../engine/view/index.ts";
import { NO_ART, type OwnArt } from "../../art/own-art.ts";
import { fontOf } from "./brush.ts";
import { Layer } from "./layer.ts";
import { createRenderer, type Renderer, type RendererChoice } from "./renderers.ts";
import { Textures } from "./textures.ts";

/** Draws scenes on a canvas of its own, with PixiJS. What it drew before never shows in a frame. */
export class Painter {
  readonly #renderer: Renderer;
  readonly #stage = new Container();
  /** All that takes the grid's stance. */
  readonly #grid = new Container();
  readonly #window = new Graphics();
  readonly #layers = {
    behind: new Layer(),
    casing: new Layer(),
    reels: new Layer(),
    marks: new Layer(),
    front: new Layer(),
  };
  #textures: Textures | undefined;
  #shown = "";
  #draws = 0;
  readonly #transparent: boolean;

  static async create(choice: RendererChoice, { transparent = false } = {}): Promise<Painter> {
    // A font that fails to load leaves the browser's own, which is still readable.
    const fonts = [false, true].map((plain) => document.fonts.load(fontOf({ size: 16, plain })));
    await Promise.allSettled(fonts);
    return new Painter(await createRenderer(choice, transparent ? 0 : 1), transparent);
  }

  private constructor(renderer: Renderer, transparent: boolean) {
    this.#transparent = transparent;
    this.#renderer = renderer;
    const { behind, casing, reels, marks, front } = this.#layers;
    this.#grid.addChild(casing.view, reels.view, marks.view, this.#window);
    this.#stage.addChild(behind.view, this.#grid, front.view);
    this.#layers.reels.view.mask = this.#window;
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.canvas;
  }

  get stats(): { readonly renderer: string; readonly draws: number; readonly textures: number } {
    return { renderer: this.#renderer.name, draws: this.#draws, textures: this.#textures?.count ?? 0 };
  }

  /** Draws a scene so many pixels wide, unless the canvas shows just that already. */
  paint(scene: Scene, palette: Palette, width: number, art: OwnArt = NO_ART): void {
    const key = width + JSON.stringify(scene);
    const earlier = this.#textures;
    const textures = earlier?.own === art && earlier.palette === palette ? earlier : new Textures(palette, art);
    if (key === this.#shown && textures === earlier) return;
    [this.#shown, this.#textures] = [key, textures];
    if (width !== this.canvas.width) this.#renderer.resize(width, Math.round((width * STAGE.h) / STAGE.w));
    this.#arrange(scene, width / STAGE.w, textures);
    this.#renderer.render(this.#stage);
    textures.sweep();
    if (earlier !== textures) earlier?.sweep();
    this.#draws++;
  }

  destroy(): void {
    for (const layer of Object.values(this.#layers)) layer.destroy();
    this.#stage.destroy({ children: true });
    this.#textures?.sweep();
    this.#renderer.destroy({ removeView: true });
  }

  #arrange(scene: Scene, zoom: number, textures: Textures): void {
    const { board, behind, casing, reels, marks, front } = compose(scene);
    const settled = boardOf({ cols: Math.ceil(scene.cols), rows: Math.ceil(scene.rows) });
    const onStage = { x: 0, y: 0, scale: zoom, density: zoom };
    const onBoard = { x: board.x * zoom, y: board.y * zoom, scale: board.scale * zoom, density: settled.scale * zoom };
    const isBackdrop = (shape: Shape): boolean => shape.kind === "sprite" && shape.art.kind === "backdrop";
    this.#layers.behind.show(
      this.#transparent ? behind.filter((shape) => !isBackdrop(shape)) : behind,
      onStage,
      textures,
    );
    this.#layers.casing.show(casing, onStage, textures);
    this.#layers.reels.show(reels, onBoard, textures);
    this.#layers.marks.show(marks, onBoard, textures);
    this.#layers.front.show(front, onStage, textures);
    const [x, y, w, h] = [board.x - 2, board.y - 2, board.w + 4, board.h + 4].map((unit) => Math.round(unit * zoom));
    this.#window.clear().rect(x!, y!, w!, h!).fill("#ffffff");
    const { dx = 0, dy = 0, scale = 1, rotation = 0, alpha = 1, tint = "#ffffff" } = scene.stance ?? {};
    const [middleX, middleY, side] = [Math.round(x! + w! / 2), Math.round(y! + h! / 2), CELL * onBoard.scale];
    this.#grid.pivot.set(middleX, middleY);
    this.#grid.position.set(middleX + dx * side, middleY + dy * side);
    this.#grid.scale.set(scale);
    Object.assign(this.#grid, { rotation, alpha, tint });
  }
}
