<!-- A scene on a canvas, in the middle of whatever is positioned round it. -->
<script lang="ts">
  import type { HTMLAttributes } from "svelte/elements";
  import { messageOf } from "../../engine/input/index.ts";
  import type { Look, Scene } from "../../engine/view/index.ts";
  import type { OwnArt } from "../art/own-art.ts";
  import { Painter } from "./paint/painter.ts";
  import type { RendererChoice } from "./paint/renderers.ts";

  interface Props extends HTMLAttributes<HTMLDivElement> {
    scene: Scene;
    look: Look;
    /** Nothing is painted until it is there. */
    art: OwnArt | undefined;
    /** In CSS pixels. */
    width: number;
    /** The canvas's own pixels to one of those. */
    density: number;
    renderer?: RendererChoice;
    /** Leaves the backdrop out. */
    transparent?: boolean;
  }

  const { scene, look, art, width, density, renderer = "auto", transparent = false, ...attributes }: Props = $props();

  /** A GPU that drops the context this often is not worth asking again. */
  const MOST_LOSSES = 3;
  const WIDEST_PIXELS = 3840;

  let frame: HTMLElement;
  let painter = $state.raw<Painter>();
  let failure = $state("");
  let losses = $state(0);

  const choice = $derived(losses < MOST_LOSSES ? renderer : "canvas");
  const pixels = $derived(Math.min(WIDEST_PIXELS, Math.round(width * density)));

  // A lost context may never be restored, so a new painter takes over. The scene holds all that it needs.
  $effect(() => {
    const lostSoFar = losses;
    const ended = new AbortController();
    const made = Painter.create(choice, { transparent });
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
    if (!painter || !art || pixels < 2) return;
    painter.paint(scene, look, pixels, art);
    painter.canvas.style.width = `${width}px`;
    Object.assign(frame.dataset, painter.stats);
  });
</script>

<div role="img" {...attributes} bind:this={frame}></div>
{#if failure}
  <p role="alert">The viewport could not start: {failure} Choose another renderer, or reload the page.</p>
{/if}

<style>
  div,
  p {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }
</style>
