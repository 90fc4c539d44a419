<!-- The sounds of a lane's clips, drawn over them for as long as each plays. -->
<script lang="ts">
  import type { Voice } from "../../../engine/timeline/index.ts";
  import type { Sound } from "../../sound/sound.ts";
  import { levelOf } from "../../sound/waveform.ts";
  import type { TimeView } from "../../models/timing/time-view.svelte.ts";

  const { voices, view, heard }: { voices: readonly Voice<Sound>[]; view: TimeView; heard: boolean } = $props();
  /** In pixels. The lane stretches it. */
  const HEIGHT = 48;

  function draw(canvas: HTMLCanvasElement): void {
    [canvas.width, canvas.height] = [Math.ceil(view.width * devicePixelRatio), HEIGHT];
    const context = canvas.getContext("2d")!;
    const step = view.span / canvas.width;
    context.fillStyle = "#7fc6d9";
    for (const voice of voices) {
      const last = Math.min(canvas.width, (voice.end - view.start) / step);
      for (let x = Math.max(0, Math.floor((voice.start - view.start) / step)); x < last; x++) {
        const ms = view.start + x * step;
        const height = Math.max(2, HEIGHT * levelOf(voice, ms, ms + step));
        context.fillRect(x, (HEIGHT - height) / 2, 1, height);
      }
    }
  }
</script>

<canvas class={{ heard }} aria-hidden="true" {@attach draw}></canvas>

<style>
  canvas {
    position: absolute;
    top: 1px;
    /* Over the clip in hand too, which is raised above its neighbours. */
    z-index: 2;
    width: 100%;
    height: calc(100% - 2px);
    opacity: 0.15;
    pointer-events: none;
  }

  .heard {
    opacity: 0.45;
  }
</style>
