<script lang="ts">
  import { symbolOf } from "../../../engine/config/symbols.ts";
  import type { Position } from "../../../engine/events/types.ts";
  import { fork } from "../../models/forking.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { landedGrid } from "../../debugger/what-if.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import SymbolIcon from "../../ui/SymbolIcon.svelte";
  import SymbolGrid from "./SymbolGrid.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const { config, now } = studio;
  studio.player.pause();

  const started = now.spin.find((event) => event.type === "SpinStarted");
  const spin = started?.spin ?? 0;
  const isTarot = (id: string | undefined): boolean => symbolOf(config, id ?? "")?.tier === "TAROT";
  const palette = config.symbols.map(({ id }) => id).filter((id) => started?.mode !== "FEATURE_DEATH" || !isTarot(id));

  let grid = $state.raw(landedGrid(now.spin));
  let brush = $state(palette[0]!);

  /** A tarot is a whole column, so putting one on or taking one off paints all of it. */
  function paint({ col, row }: Position): void {
    const column = grid[col]!;
    grid = grid.with(col, isTarot(brush) || isTarot(column[0]) ? column.map(() => brush) : column.with(row, brush));
  }

  async function play(): Promise<void> {
    await fork(studio, { grid: { spin, grid } });
    onclose();
  }
</script>

<Dialog title="Paint what lands in spin {spin}" width={560} {onclose}>
  <p class="muted">Pick a symbol, then click cells. The round forks into a new replay, and this one stays as it is.</p>
  <div class="row wrap palette" role="group" aria-label="Symbol to paint with">
    {#each palette as id (id)}
      <button aria-pressed={id === brush} onclick={() => (brush = id)}><SymbolIcon {id} />{id}</button>
    {/each}
  </div>
  <div class="canvas"><SymbolGrid label="Grid" {grid} size={52} onpick={paint} /></div>
  <div class="row">
    <button onclick={() => (grid = landedGrid(now.spin))}>Reset</button>
    <span class="grow"></span>
    <button class="primary" onclick={() => studio.notices.attempt(play)}>Fork the round</button>
  </div>
</Dialog>

<style>
  .palette {
    gap: 4px;
    font-size: 11px;
  }

  .palette button {
    padding-inline: 6px 8px;
  }

  .canvas {
    align-self: center;
  }
</style>
