<script lang="ts">
  import { samePosition } from "../../../engine/events/cells.ts";
  import type { Position } from "../../../engine/events/types.ts";
  import { formatPosition } from "../../../engine/events/wording.ts";
  import SymbolIcon from "../../ui/SymbolIcon.svelte";

  interface Props {
    label: string;
    /** Symbol ids, as `grid[col][row]`. */
    grid: readonly (readonly (string | undefined)[])[];
    selected?: Position | null;
    /** Of a cell, in pixels. */
    size?: number;
    onpick: (cell: Position) => void;
  }

  const { label, grid, selected = null, size = 28, onpick }: Props = $props();
</script>

<div
  role="group"
  aria-label={label}
  style:grid-template-rows="repeat({grid[0]?.length}, {size}px)"
  style:grid-auto-columns="minmax(0, {size}px)"
>
  {#each grid as column, col (col)}
    {#each column as id, row (row)}
      {const name = $derived(`${formatPosition({ col, row })} ${id ?? "empty"}`)}
      <button
        aria-label={name}
        title={name}
        aria-pressed={selected !== null && samePosition(selected, { col, row })}
        onclick={() => onpick({ col, row })}
      >
        {#if id !== undefined}<SymbolIcon {id} size={size * 0.68} />{/if}
      </button>
    {/each}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-flow: column;
    gap: 2px;
  }

  button {
    min-height: 0;
    padding: 0;
    border-radius: 4px;
  }
</style>
