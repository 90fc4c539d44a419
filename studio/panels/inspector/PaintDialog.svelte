<script lang="ts">
  import { InputError } from "../../../engine/input/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { fork } from "../../models/debugging/forking.ts";
  import { landedIn, Painting } from "../../models/debugging/painting.svelte.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import SymbolIcon from "../../ui/SymbolIcon.svelte";
  import SymbolGrid from "./SymbolGrid.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const { now } = studio;
  /** With more symbols than this, the palette can be searched. */
  const FEW = 24;
  /** In pixels. */
  const [LARGEST_CELL, TALLEST_GRID] = [52, 340];
  studio.player.pause();

  const spin = now.spin.find((event) => event.type === "SpinStarted")?.spin ?? 0;
  const landed = landedIn(now) ?? [];
  const painting = new Painting(landed, now.vocabulary);
  const size = Math.min(LARGEST_CELL, Math.floor(TALLEST_GRID / Math.max(...landed.map(({ length }) => length))));
  /** Why the rules refused this grid. It shows beside the button. */
  let refusal: string = $derived((void painting.grid, ""));

  // The painting is of this replay, and a notice's button can open another.
  const { file } = studio.desk;
  $effect(() => void (studio.desk.file.id === file.id || onclose()));

  async function play(): Promise<void> {
    try {
      await fork(studio, { grid: { spin, grid: painting.grid } });
      onclose();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = error.message;
    }
  }
</script>

<Dialog title="Paint what lands in spin {spin}" width={560} {onclose}>
  <p class="muted">Pick a symbol, then click cells. The round forks into a new replay, and this one stays as it is.</p>
  {#if now.vocabulary.symbols.length > FEW}
    <input type="search" aria-label="Find a symbol" placeholder="Find a symbol" bind:value={painting.search} />
  {/if}
  <div
    class={["row", "wrap", "palette", { long: now.vocabulary.symbols.length > FEW }]}
    role="group"
    aria-label="Symbol to paint with"
  >
    {#each painting.palette as id (id)}
      <button aria-pressed={id === painting.brush} onclick={() => (painting.brush = id)}>
        <SymbolIcon {id} look={now.look} />{id}
      </button>
    {/each}
  </div>
  <div class="canvas">
    <SymbolGrid
      label="Grid"
      grid={painting.grid}
      {size}
      isHeld={(cell) => painting.isHeld(cell)}
      locksHeld
      onpick={(cell) => painting.paint(cell)}
    />
  </div>
  <div class="row">
    <button disabled={!painting.isChanged} onclick={() => painting.reset()}>Reset</button>
    <p class="grow bad" role="alert">{refusal}</p>
    <button
      class="primary"
      disabled={!painting.isChanged}
      title={painting.isChanged ? undefined : "Paint a cell first"}
      onclick={() => studio.notices.attempt(play)}
    >
      Fork the round
    </button>
  </div>
</Dialog>

<style>
  .palette {
    gap: 4px;
    font-size: 11px;
  }

  .long {
    flex: none;
    align-content: flex-start;
    height: 108px;
    overflow-y: auto;
  }

  .palette button {
    padding-inline: 6px 8px;
  }

  .canvas {
    align-self: center;
  }
</style>
