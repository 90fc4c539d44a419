<script lang="ts">
  import { formatPosition, samePosition, type Position } from "../../../engine/declare/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import SymbolIcon from "../../ui/SymbolIcon.svelte";

  interface Props {
    label: string;
    /** Symbol ids, as `grid[col][row]`. */
    grid: readonly (readonly (string | undefined)[])[];
    selected?: Position | null;
    /** Of a cell, in pixels. */
    size?: number;
    isHeld: (cell: Position) => boolean;
    /** Whether a held cell cannot be picked. */
    locksHeld?: boolean;
    onpick: (cell: Position) => void;
  }

  const { label, grid, selected = null, size = 28, isHeld, locksHeld = false, onpick }: Props = $props();
  const { now } = getStudio();
</script>

<div class="grid" role="group" aria-label={label} style:--size="{size}px">
  {#each grid as column, col (col)}
    <div class="column">
      {#each column as id, row (row)}
        {const held = $derived(isHeld({ col, row }))}
        {const name = $derived(`${formatPosition({ col, row })} ${id ?? "empty"}${held ? ", held" : ""}`)}
        <button
          class={{ held }}
          aria-label={name}
          title={name}
          aria-pressed={selected !== null && samePosition(selected, { col, row })}
          disabled={held && locksHeld}
          onclick={() => onpick({ col, row })}
        >
          {#if id !== undefined}<SymbolIcon {id} look={now.look} size={size * 0.68} />{/if}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .grid,
  .column {
    display: grid;
    gap: 2px;
  }

  .grid {
    grid-auto-columns: minmax(0, var(--size));
    grid-auto-flow: column;
    align-items: center;
  }

  .column {
    grid-auto-rows: var(--size);
    grid-template-columns: 100%;
  }

  .held:not([aria-pressed="true"]) {
    border-color: var(--gold);
  }

  button {
    min-height: 0;
    padding: 0;
    border-radius: 4px;
  }
</style>
