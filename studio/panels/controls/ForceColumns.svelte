<script lang="ts">
  import type { ColumnsControl } from "../../../engine/rules/index.ts";
  import type { Look } from "../../../engine/view/index.ts";
  import type { ForcePicks } from "../../models/replays/force-picks.svelte.ts";
  import SymbolIcon from "../../ui/SymbolIcon.svelte";

  const { picks, control, look }: { picks: ForcePicks; control: ColumnsControl; look: Look } = $props();
  const inHand = $derived(picks.inHand(control));
</script>

<div class="row" role="group" aria-label="Forced columns">
  <span class="muted">Force {inHand?.title} on columns</span>
  {#each picks.cardsIn(control) as card, col (col)}
    <button
      type="button"
      style:--colour={card && look.colourOf(card.id)}
      aria-label="Column {col}{card ? `: ${card.title}` : ''}"
      aria-pressed={card !== undefined}
      disabled={!inHand}
      onclick={() => picks.toggleColumn(control, col)}
    >
      {#if card}<SymbolIcon id={card.id} {look} size={18} />{:else}{col}{/if}
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
    flex: none;
    gap: 3px;
    padding-top: 17px;
  }

  /* Where it is too long, it loses whole words, from the last. */
  span {
    position: absolute;
    top: 0;
    max-width: 100%;
    height: 1lh;
    overflow: hidden;
    font-size: 11px;
  }

  button {
    width: 25px;
    height: 30px;
    padding: 0;
    border: 1px dashed var(--line-strong);
    background: var(--backdrop);
    color: var(--muted);
    font-size: 11px;
  }

  button[aria-pressed="true"] {
    border: 1px solid var(--colour);
    background: color-mix(in srgb, var(--colour) 16%, var(--backdrop));
    box-shadow: 0 0 0 1px var(--colour);
  }
</style>
