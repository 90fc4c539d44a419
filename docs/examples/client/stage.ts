import { Application, Container, Graphics, Sprite, type Texture } from "pixi.js";
import { CELL, drawArt, label } from "./art.ts";
import type { Picture } from "./picture.ts";

const middle = (cells: number): number => (cells + 0.5) * CELL;

/** Paints pictures, and knows nothing of time. */
export class Stage {
  private readonly app: Application;
  private readonly textures = new Map<string, Texture>();
  private readonly board = new Container();
  private readonly backing = new Graphics();
  private readonly tiles = new Container<Sprite>();
  private readonly strokes = new Graphics();
  private readonly status = label("", 22);
  private readonly banner = label("", 56);

  private constructor(app: Application) {
    this.app = app;
    this.board.addChild(this.backing, this.tiles, this.strokes, this.status, this.banner);
    app.stage.addChild(this.board);
  }

  static async open(host: HTMLElement): Promise<Stage> {
    const app = new Application();
    await app.init({
      resizeTo: host,
      backgroundAlpha: 0,
      antialias: true,
      autoDensity: true,
      resolution: devicePixelRatio,
    });
    host.append(app.canvas);
    return new Stage(app);
  }

  onFrame(listener: (ms: number) => void): void {
    this.app.ticker.add(({ deltaMS }) => listener(deltaMS));
  }

  draw({ cols, rows, dx, tiles, strokes, banner, status }: Picture): void {
    const [width, height] = [cols * CELL, rows * CELL];
    const { screen } = this.app;
    this.board.pivot.set(width / 2 - dx * CELL, height / 2);
    this.board.position.set(screen.width / 2, screen.height / 2);
    this.board.scale.set(Math.min(screen.width / (width + CELL / 2), screen.height / (height + CELL)));
    this.backing
      .clear()
      .roundRect(-8, -8, width + 16, height + 16, 20)
      .fill("#060d15");
    for (let col = 0; col + 1 <= cols; col++) {
      for (let row = 0; row + 1 <= rows; row++) this.backing.circle(middle(col), middle(row), 4).fill("#1c3348");
    }

    while (this.tiles.children.length < tiles.length) this.tiles.addChild(new Sprite({ anchor: 0.5 }));
    for (const [at, sprite] of this.tiles.children.entries()) {
      const tile = tiles[at];
      sprite.visible = tile !== undefined;
      if (!tile) continue;
      sprite.texture = this.textureOf(tile.art);
      sprite.position.set(middle(tile.col), middle(tile.row + tile.dy));
      sprite.scale.set(tile.scale);
      sprite.alpha = tile.alpha * (1 - 0.75 * banner.alpha);
    }

    this.strokes.clear();
    for (const { points, colour, alpha } of strokes) {
      const path = points.flatMap(({ col, row }) => [middle(col), middle(row)]);
      this.strokes.poly(path, false).stroke({ color: colour, alpha, width: 8, cap: "round", join: "round" });
    }

    this.status.text = status;
    this.status.position.set(width / 2, -34);
    this.banner.text = banner.text;
    this.banner.alpha = banner.alpha;
    this.banner.position.set(width / 2, height / 2);
  }

  private textureOf(art: string): Texture {
    const texture =
      this.textures.get(art) ??
      this.app.renderer.generateTexture({ target: drawArt(art), resolution: 2, antialias: true });
    this.textures.set(art, texture);
    return texture;
  }
}
