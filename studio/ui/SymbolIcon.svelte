<script lang="ts">
  import type { Look } from "../../engine/view/index.ts";
  import { initialsOf } from "./initials.ts";

  /** Decoration: whatever shows it also says the symbol's id. */
  const { id, look, size = 18 }: { id: string; look: Look; size?: number } = $props();
  /** A feature is shown by the symbol that stands for it. */
  const symbol = $derived(look.vocabulary.symbolOf(id) ? id : (look.emblemOf(id)?.symbolId ?? id));
  const image = $derived(look.images.get(symbol));
  const path = $derived(look.iconOf(symbol));
</script>

<svg viewBox="0 0 512 512" width={size} height={size} fill={look.colourOf(id)} aria-hidden="true">
  {#if image}
    <image href={image} width="512" height="512" />
  {:else if path}
    <path d={path} />
  {:else}
    <text x="256" y="360" font-size="320" text-anchor="middle">{initialsOf(id, look.vocabulary.symbols)}</text>
  {/if}
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
