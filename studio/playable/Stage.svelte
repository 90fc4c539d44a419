<script lang="ts">
  import { devicePixelRatio } from "svelte/reactivity/window";
  import { STAGE } from "../../engine/view/index.ts";
  import SceneCanvas from "../viewport/SceneCanvas.svelte";
  import ViewFaults from "../viewport/ViewFaults.svelte";
  import BigWin from "./BigWin.svelte";
  import type { Cabinet } from "./cabinet.svelte.ts";
  import { gridAlone, gridFraming, summedUp, uncaptioned, WHOLE_STAGE } from "./framing.ts";
  import Readouts from "./Readouts.svelte";

  const { cabinet }: { cabinet: Cabinet } = $props();
  const { look, art, playable } = $derived(cabinet.build);

  /** More would cost a phone its frames, and show no better. */
  const MOST_DENSITY = 2;

  let room = $state({ w: 0, h: 0 });
  const scene = $derived(cabinet.phase === "showing" ? cabinet.scene : summedUp(cabinet.scene, cabinet.win));
  const upright = $derived(room.w < 1.2 * room.h);
  /** In CSS pixels: what the heading and the readouts each take of an upright screen. */
  const band = $derived(room.h < 480 ? 52 : 68);
  const framing = $derived(upright ? gridFraming(scene, look.vocabulary.manifest.grid) : WHOLE_STAGE);
  const zoom = $derived(Math.max(0, Math.min(room.w / framing.w, (room.h - (upright ? 2 * band : 0)) / framing.h)));
  const width = $derived(Math.floor(STAGE.w * zoom));

  $effect.pre(() => {
    if (width > 0) cabinet.width = width;
  });
</script>

<div
  class="stage"
  style:--tone={scene.tone}
  style:--band="{band}px"
  bind:clientWidth={room.w}
  bind:clientHeight={room.h}
>
  {#if upright}
    <header style:--letters={scene.title.length}>
      <p class="title">{scene.title}</p>
      <p class="legend ellipsis">{scene.subtitle}</p>
    </header>
  {/if}
  <div
    class="window"
    role="img"
    aria-label="Viewport"
    style:width="{framing.w * zoom}px"
    style:height="{framing.h * zoom}px"
  >
    <div class="whole" style:top="{-framing.top * zoom}px" style:width="{width}px" style:height="{STAGE.h * zoom}px">
      <SceneCanvas
        role="presentation"
        transparent
        scene={upright ? gridAlone(scene) : uncaptioned(scene)}
        density={Math.min(MOST_DENSITY, devicePixelRatio.current ?? 1)}
        {look}
        {art}
        {width}
      />
    </div>
    {#if cabinet.bigWin}<BigWin amount={cabinet.bigWin} {zoom} />{/if}
  </div>
  {#if upright}<Readouts {scene} build={cabinet.build} />{/if}
  {#if playable.debug}<ViewFaults {look} />{/if}
</div>

<style>
  .stage {
    position: relative;
    display: flex;
    grid-area: stage;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    contain: strict;
  }

  header {
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    width: 94%;
    height: var(--band);
    /* So that it reads on any background. */
    paint-order: stroke;
    -webkit-text-stroke: 3px #0c0813;
    text-align: center;
  }

  .title {
    color: var(--tone);
    font: 700 min(var(--band) / 2, 100vw / var(--letters)) / 1.25 var(--display);
    letter-spacing: 0.14em;
    text-shadow: 0 0 18px color-mix(in srgb, var(--tone) 55%, transparent);
    white-space: nowrap;
  }

  .window {
    position: relative;
    flex: none;
    overflow: clip;
  }

  .whole {
    position: absolute;
    left: 50%;
    translate: -50%;
  }
</style>
