<!-- A game's force controls. It wraps where its parent's `--force-wrap` says so. -->
<script lang="ts">
  import type { Look } from "../../../engine/view/index.ts";
  import type { ForcePicks } from "../../models/replays/force-picks.svelte.ts";
  import ForceCards from "./ForceCards.svelte";
  import ForceColumns from "./ForceColumns.svelte";
  import ForceNumbers from "./ForceNumbers.svelte";

  const { picks, look }: { picks: ForcePicks; look: Look } = $props();
</script>

<div class="row">
  {#each picks.controls as control (picks.keyOf(control))}
    {#if control.kind === "numbers"}
      <ForceNumbers {picks} {control} />
    {:else}
      <ForceCards {picks} {control} {look} />
      {#if control.kind === "columns"}<ForceColumns {picks} {control} {look} />{/if}
    {/if}
  {:else}
    <span class="muted ellipsis">This game has no feature to force.</span>
  {/each}
</div>

<style>
  div {
    flex-wrap: var(--force-wrap, nowrap);
    min-width: 0;
    min-height: 53px;
    gap: 4px 6px;
  }
</style>
