<script lang="ts">
  import type { CardControl, ColumnsControl } from "../../../engine/rules/index.ts";
  import type { Look } from "../../../engine/view/index.ts";
  import type { ForcePicks } from "../../models/replays/force-picks.svelte.ts";
  import SymbolIcon from "../../ui/SymbolIcon.svelte";

  const { picks, control, look }: { picks: ForcePicks; control: CardControl | ColumnsControl; look: Look } = $props();
  const MOST_IN_A_ROW = 6;
  const count = $derived(control.cards.length);
  const mixes = $derived(control.kind === "columns");
  const placed = $derived(picks.cardsIn(control));
</script>

<div
  class={["row", { full: count === MOST_IN_A_ROW, many: count > MOST_IN_A_ROW }]}
  role="group"
  aria-label={control.label}
>
  {#each control.cards as { id, title } (id)}
    <button
      type="button"
      style:--colour={look.colourOf(id)}
      style:--letters={title.length}
      aria-label="Force {title}"
      title="Force {title}.{mixes ? ' Shift-click, then click columns, to mix them.' : ''}"
      aria-pressed={placed.some((card) => card?.id === id)}
      onclick={({ shiftKey }) => (mixes && shiftKey ? picks.take(id) : picks.pick(control, id))}
    >
      <SymbolIcon {id} {look} size={24} /><span class="ellipsis">{title}</span>
    </button>
  {/each}
</div>

<style>
  /* The cards narrow, then make two rows, and then scroll, so that no number of them takes height from the game. */
  div {
    gap: 3px;
    min-width: 0;
    padding: 3px;
    overflow-x: auto;
  }

  button {
    container-type: inline-size;
    flex-direction: column;
    gap: 2px;
    /* A longer name keeps more of the room as they narrow. */
    width: min(96px, (var(--letters) + 3) * 8px);
    min-width: 25px;
    height: 47px;
    padding: 0 1px;
    border-color: color-mix(in srgb, var(--colour) 45%, var(--panel));
    background: var(--backdrop);
    color: var(--colour);
    font-size: 11px;
    font-weight: 600;
    line-height: 12px;
  }

  /* A lone card has no other to share with, and leaves the room to a reel's stops. */
  button:only-child {
    max-width: 82px;
  }

  button[aria-pressed="true"] {
    border-color: var(--colour);
    background: color-mix(in srgb, var(--colour) 16%, var(--backdrop));
    box-shadow: 0 0 0 1px var(--colour);
  }

  button :global(svg),
  span {
    max-width: 100%;
  }

  /* A full row's cards narrow alike, so that all of them are named or none. */
  .full button {
    width: 76px;
  }

  @container (width < 52px) {
    .full span {
      display: none;
    }
  }

  .many {
    display: grid;
    grid-auto-columns: minmax(25px, 64px);
    grid-auto-flow: column;
    grid-template-rows: 24px 24px;
    gap: 2px;
    padding-block: 1px;
  }

  .many button {
    width: auto;
    height: auto;
    min-height: 0;
    padding-block: 2px;
  }

  .many button :global(svg) {
    height: 100%;
  }

  .many span {
    display: none;
  }

  @container (width < 27px) {
    span {
      display: none;
    }
  }
</style>
