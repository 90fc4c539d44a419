<script lang="ts">
  import type { Look } from "../../engine/view/look.ts";

  /** Decoration: whatever shows it also says the symbol's id. */
  const { id, look, size = 18 }: { id: string; look: Look; size?: number } = $props();
  const image = $derived(look.images.get(id));
  const path = $derived(look.iconOf(id));
</script>

<svg viewBox="0 0 512 512" width={size} height={size} fill={look.colourOf(id)} aria-hidden="true">
  {#if image}
    <image href={image} width="512" height="512" />
  {:else if path}
    <path d={path} />
  {:else}
    <text x="256" y="360" font-size="300" text-anchor="middle">{[...id.replace(/^T_/, "")].slice(0, 2).join("")}</text>
  {/if}
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
