<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { devicePixelRatio } from "svelte/reactivity/window";
  import { cellAt, sceneAt, STAGE, STAGE_COLOUR, stateOf, type Look } from "../../engine/view/index.ts";
  import { samePosition, type Position } from "../../engine/declare/index.ts";
  import { messageOf } from "../../engine/input/index.ts";
  import type { Moment } from "../../engine/timeline/index.ts";
  import { NO_ART, type OwnArt } from "../art/own-art.ts";
  import { withImagesOf } from "../art/view-images.ts";
  import CellPicker from "./CellPicker.svelte";
  import { Painter } from "./paint/painter.ts";
  import type { RendererChoice } from "./paint/renderers.ts";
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

  /** A GPU that drops the context this often is not worth asking again. */
  const MOST_LOSSES = 3;
  const WIDEST_PIXELS = 3840;
  const calm = new MediaQuery("prefers-reduced-motion: reduce");

  let room = $state({ w: 0, h: 0 });
  let frame: HTMLElement;
  let painter = $state.raw<Painter>();
  let failure = $state("");
  let losses = $state(0);
  let hovered = $state.raw<Position | null>(null);
  let cursor = $state.raw<Position | null>(null);

  /** The last that was decoded stays until the next is, so a saved view doesn't flicker. */
  let withImages = $state.raw<OwnArt>();

  const allArt = $derived(look.images.size === 0 ? art : withImages);
  const choice = $derived(losses < MOST_LOSSES ? renderer : "canvas");
  const width = $derived(Math.floor(Math.min(room.w, (room.h * STAGE.w) / STAGE.h)));
  const pixels = $derived(Math.min(WIDEST_PIXELS, Math.round(width * (devicePixelRatio.current ?? 1))));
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

  // A lost context may never be restored, so a new painter takes over. The scene holds all that it needs.
  $effect(() => {
    const lostSoFar = losses;
    const ended = new AbortController();
    const made = Painter.create(choice);
    made.then(
      (created) => {
        if (ended.signal.aborted) return created.destroy();
        created.canvas.addEventListener("webglcontextlost", () => (losses = lostSoFar + 1), { signal: ended.signal });
        created.canvas.addEventListener("contextrestored", () => (losses = lostSoFar + 1), { signal: ended.signal });
        ended.signal.addEventListener("abort", () => created.destroy());
        // eslint-disable-next-line svelte/no-dom-manipulating -- PixiJS makes the canvas, and Svelte puts nothing here.
        frame.replaceChildren(created.canvas);
        [painter, failure] = [created, ""];
      },
      (error: unknown) => (failure = messageOf(error)),
    );
    return () => {
      painter = undefined;
      ended.abort();
    };
  });

  $effect(() => {
    let current = true;
    void withImagesOf(look, art).then((all) => current && (withImages = all));
    return () => (current = false);
  });

  $effect(() => {
    if (!painter || !allArt || pixels < 2) return;
    painter.paint(scene, look, pixels, allArt);
    painter.canvas.style.width = `${width}px`;
    Object.assign(frame.dataset, painter.stats);
  });

  function cellUnder({ clientX, clientY }: MouseEvent): Position | null {
    const box = painter?.canvas.getBoundingClientRect();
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

<div class="viewport" style:background={STAGE_COLOUR} bind:clientWidth={room.w} bind:clientHeight={room.h}>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (CellPicker is the keyboard's way) -->
  <div
    class={["frame", { pickable: hovered && onpick }]}
    role="img"
    aria-label={label}
    bind:this={frame}
    onpointermove={(event) => hover(cellUnder(event))}
    onpointerleave={() => hover(null)}
    {onclick}
  ></div>
  {#if failure}
    <p role="alert">The viewport could not start: {failure} Choose another renderer, or reload the page.</p>
  {/if}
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

  .frame,
  p {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }

  .pickable {
    cursor: pointer;
  }
</style>
