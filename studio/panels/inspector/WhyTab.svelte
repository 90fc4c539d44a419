<script lang="ts">
  import { samePosition } from "../../../engine/declare/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import EventLink from "./EventLink.svelte";
  import Explained from "./Explained.svelte";
  import SymbolGrid from "./SymbolGrid.svelte";
  import WhyCell from "./WhyCell.svelte";

  const { now, inspection } = getStudio();
  const selected = $derived(inspection.selected);
  const grid = $derived(now.state.grid.map((column) => column.map((cell) => cell?.symbolId)));
  const wins = $derived(
    now.spin
      .filter((event) => now.vocabulary.kindOf(event).does.some(({ op }) => op === "win"))
      .filter((win) => !selected || inspection.cellsOf(win).some((cell) => samePosition(cell, selected))),
  );
</script>

<div class="section">
  <SymbolGrid
    label="Cells"
    {grid}
    {selected}
    isHeld={({ col, row }) => !!now.state.grid[col]?.[row]?.held}
    onpick={(cell) => inspection.pick(cell)}
  />
  {#if !selected}<p class="muted">Click a cell, here or in the viewport, to see why it is so.</p>{/if}
</div>
{#if selected}<WhyCell cell={selected} />{/if}
{#if wins.length > 0}
  <section class="section" aria-label="Wins">
    <h3>{selected ? "Wins through this cell" : "Wins in this spin"}</h3>
    {#each wins as win (win.seq)}
      <div>
        <EventLink event={win} />
        {#if win.seq === now.seq || wins.length <= 3}<Explained event={win} />{/if}
      </div>
    {/each}
  </section>
{/if}

<style>
  section div {
    display: grid;
    gap: 4px;
    font-size: 12px;
  }
</style>
