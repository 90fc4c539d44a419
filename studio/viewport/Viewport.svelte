<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { devicePixelRatio } from "svelte/reactivity/window";
  import { cellAt, sceneAt, STAGE, STAGE_COLOUR, stateOf, type Look } from "../../engine/view/index.ts";
  import { samePosition, type Position } from "../../engine/declare/index.ts";
  import type { Moment } from "../../engine/timeline/index.ts";
  import { NO_ART, type OwnArt } from "../art/own-art.ts";
  import { withImagesOf } from "../art/view-images.ts";
  import CellPicker from "./CellPicker.svelte";
  import type { RendererChoice } from "./paint/renderers.ts";
  import SceneCanvas from "./SceneCanvas.svelte";
  import ViewFaults from "./ViewFaults.svelte";

  interface Props {
    moment: Moment;
    look: Look;
    overlays?: readonly string[];
    highlight?: readonly Position[];
    selected?: Position | null;
    renderer?: RendererChoice;
    art?: OwnArt;
    /** Its accessible name, where a screen has more than one. */
    label?: string;
    onhover?: (cell: Position | null) => void;
    onpick?: (cell: Position) => void;
  }

  const {
    moment,
    look,
    overlays = [],
    highlight = [],
    selected = null,
    renderer = "auto",
    art = NO_ART,
    label = "Viewport",
    onhover,
    onpick,
  }: Props = $props();

  const calm = new MediaQuery("prefers-reduced-motion: reduce");

  let room = $state({ w: 0, h: 0 });
  let hovered = $state.raw<Position | null>(null);
  let cursor = $state.raw<Position | null>(null);

  /** The last that was decoded stays until the next is, so a saved view doesn't flicker. */
  let withImages = $state.raw<OwnArt>();

  const allArt = $derived(look.images.size === 0 ? art : withImages);
  const width = $derived(Math.floor(Math.min(room.w, (room.h * STAGE.w) / STAGE.h)));
  const scene = $derived(
    sceneAt(moment, look, {
      overlays,
      highlight,
      selected: cursor ?? selected,
      reducedMotion: calm.current,
      width,
      sequences: allArt?.lengths,
    }),
  );

  $effect(() => {
    let current = true;
    void withImagesOf(look, art).then((all) => current && (withImages = all));
    return () => (current = false);
  });

  function cellUnder({ clientX, clientY, currentTarget }: MouseEvent): Position | null {
    const box = (currentTarget as Element).querySelector("canvas")?.getBoundingClientRect();
    if (!box) return null;
    const scale = STAGE.w / box.width;
    return cellAt(scene, { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale });
  }

  function hover(cell: Position | null): void {
    if (cell && hovered ? samePosition(cell, hovered) : cell === hovered) return;
    hovered = cell;
    onhover?.(cell);
  }

  function onclick(event: MouseEvent): void {
    const cell = cellUnder(event);
    if (cell) onpick?.(cell);
  }
</script>

<div
  class={["viewport", { pickable: hovered && onpick }]}
  style:background={STAGE_COLOUR}
  bind:clientWidth={room.w}
  bind:clientHeight={room.h}
>
  <SceneCanvas
    {scene}
    {look}
    {width}
    {renderer}
    art={allArt}
    density={devicePixelRatio.current ?? 1}
    aria-label={label}
    onpointermove={(event) => hover(cellUnder(event))}
    onpointerleave={() => hover(null)}
    {onclick}
  />
  <ViewFaults {look} />
  {#if onpick}
    <CellPicker grid={stateOf(moment).grid} onmove={(cell) => hover((cursor = cell))} {onpick} />
  {/if}
</div>

<style>
  .viewport {
    position: relative;
    width: 100%;
    height: 100%;
    contain: strict;
  }

  .pickable {
    cursor: pointer;
  }
</style>
