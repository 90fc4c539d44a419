import { Container, Graphics, Sprite, Texture } from "pixi.js";
import type { DrawnShape, Point, Shape, SpriteShape } from "../../../engine/view/index.ts";
import type { Textures } from "./textures.ts";

/** From a layer's units to the canvas's pixels. */
export interface Placement extends Point {
  readonly scale: number;
  /** The scale at which its pictures are painted. It differs only while the grid changes size. */
  readonly density: number;
}

/** Shows a list of shapes, on PixiJS objects that it uses again from frame to frame. */
export class Layer {
  readonly view = new Container();
  readonly #sprites: Sprite[] = [];
  readonly #drawings: Graphics[] = [];
  readonly #drawn: string[] = [];

  show(shapes: readonly Shape[], placement: Placement, textures: Textures): void {
    let [sprites, drawings] = [0, 0];
    const objects: Container[] = [];
    for (const shape of shapes) {
      if ((shape.alpha ?? 1) <= 0) continue;
      if (shape.kind !== "sprite") objects.push(this.#drawing(drawings++, shape, placement));
      else if (shape.scaleX > 0 && shape.scaleY > 0) objects.push(this.#sprite(sprites++, shape, placement, textures));
    }
    // Most frames have the objects of the last, and PixiJS does much for each that comes or goes.
    const { children } = this.view;
    let kept = 0;
    while (kept < objects.length && objects[kept] === children[kept]) kept++;
    if (kept < children.length) this.view.removeChildren(kept);
    for (const object of objects.slice(kept)) this.view.addChild(object);
    for (const idle of this.#sprites.slice(sprites)) idle.texture = Texture.EMPTY;
  }

  destroy(): void {
    for (const object of [...this.#sprites, ...this.#drawings, this.view]) object.destroy();
  }

  #sprite(at: number, shape: SpriteShape, { x, y, scale, density }: Placement, textures: Textures): Sprite {
    const sprite = (this.#sprites[at] ??= new Sprite({ anchor: 0.5 }));
    sprite.texture = textures.get(shape.art, density);
    sprite.position.set(Math.round(x + shape.x * scale), Math.round(y + shape.y * scale));
    sprite.scale.set(shape.scaleX * (scale / density), shape.scaleY * (scale / density));
    sprite.rotation = shape.rotation;
    sprite.alpha = shape.alpha;
    sprite.tint = shape.tint ?? "#ffffff";
    return sprite;
  }

  #drawing(at: number, shape: DrawnShape, { x, y, scale }: Placement): Graphics {
    const graphics = (this.#drawings[at] ??= new Graphics());
    graphics.position.set(x, y);
    graphics.scale.set(scale);
    graphics.alpha = shape.alpha ?? 1;
    const key = JSON.stringify(shape);
    if (key !== this.#drawn[at]) draw(graphics.clear(), shape);
    this.#drawn[at] = key;
    return graphics;
  }
}

function draw(graphics: Graphics, shape: DrawnShape): void {
  if (shape.kind === "path" && shape.points.length < 2) return;
  if (shape.kind === "path") graphics.poly([...shape.points], shape.fill !== undefined);
  else if (shape.radius > 0) graphics.roundRect(shape.x, shape.y, shape.w, shape.h, shape.radius);
  else graphics.rect(shape.x, shape.y, shape.w, shape.h);
  if (shape.fill) graphics.fill(shape.fill);
  if (shape.stroke) graphics.stroke({ color: shape.stroke, width: shape.width ?? 1, cap: "round", join: "round" });
}
