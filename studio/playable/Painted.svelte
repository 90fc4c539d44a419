<!-- One of the viewport's pictures on a canvas of its own. It is decoration: whatever shows it also names it. -->
<script lang="ts">
  import type { Art } from "../../engine/view/index.ts";
  import { paint } from "../viewport/paint/textures.ts";
  import type { Build } from "./unpack.ts";

  /** `density` is the canvas's pixels to a unit of the picture. */
  const { art, build, density = 2 }: { art: Art; build: Build; density?: number } = $props();
  /** The same picture comes as a new object in every frame. */
  const text = $derived(JSON.stringify(art));

  function show(holder: HTMLElement): void {
    holder.replaceChildren(paint(JSON.parse(text) as Art, density, { palette: build.look, own: build.art }));
  }
</script>

<span aria-hidden="true" {@attach show}></span>

<style>
  span,
  span :global(canvas) {
    display: block;
    flex: none;
    width: var(--side, 100%);
    height: var(--side, 100%);
    object-fit: cover;
  }
</style>
