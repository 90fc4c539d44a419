<script lang="ts">
  import { colourOf } from "../art/colours.ts";
  import { iconOf } from "../art/icons.ts";

  /** Decoration: whatever shows it also says the symbol's id. */
  const { id, size = 18 }: { id: string; size?: number } = $props();
  const path = $derived(iconOf(id));
</script>

<svg viewBox="0 0 512 512" width={size} height={size} fill={colourOf(id)} aria-hidden="true">
  {#if path}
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
