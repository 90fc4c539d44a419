import { recall, remember } from "../storage/preferences.ts";

export const RENDERERS = ["auto", "webgl", "canvas"] as const;
export type Renderer = (typeof RENDERERS)[number];

export class Settings {
  private chosen: Renderer = $state(RENDERERS.find((renderer) => renderer === recall("renderer")) ?? "auto");

  get renderer(): Renderer {
    return this.chosen;
  }

  set renderer(renderer: Renderer) {
    this.chosen = renderer;
    remember("renderer", renderer);
  }
}
