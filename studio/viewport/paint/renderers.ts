// Replaces the code that PixiJS would otherwise compile with eval, which the studio's CSP forbids.
import "pixi.js/unsafe-eval";
import { CanvasRenderer, Ticker, WebGLRenderer } from "pixi.js";
import { STAGE_COLOUR } from "../../../engine/view/index.ts";

export type RendererChoice = "auto" | "webgl" | "canvas";
export type Renderer = CanvasRenderer | WebGLRenderer;

/** Without a GPU, WebGL is many times slower than a plain canvas. Where WebGL fails, a canvas stands in. */
export async function createRenderer(choice: RendererChoice, backgroundAlpha = 1): Promise<Renderer> {
  if (choice === "webgl" || (choice === "auto" && hasGpu())) {
    try {
      return await start(new WebGLRenderer(), backgroundAlpha);
    } catch (error) {
      console.warn("WebGL is not available, so the viewport draws on a plain canvas.", error);
    }
  }
  return start(new CanvasRenderer(), backgroundAlpha);
}

async function start(renderer: Renderer, backgroundAlpha: number): Promise<Renderer> {
  // PixiJS would otherwise wake on every frame to collect garbage. Textures are freed as they go out of use.
  Ticker.system.autoStart = false;
  await renderer.init({
    width: 2,
    height: 2,
    background: STAGE_COLOUR,
    backgroundAlpha,
    antialias: true,
    skipExtensionImports: true,
  });
  // PixiJS shares one batch shader among a page's renderers, made for the first. All must batch as many textures.
  renderer.limits.maxBatchableTextures = Math.min(renderer.limits.maxBatchableTextures, 16);
  return renderer;
}

let gpu: boolean | undefined;

function hasGpu(): boolean {
  if (gpu !== undefined) return gpu;
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  gpu = gl !== null && !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gpu;
}
