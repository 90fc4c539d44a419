<script lang="ts">
  import { counted, formatNumber } from "../../../engine/events/index.ts";
  import type { Moment } from "../../../engine/timeline/index.ts";
  import { stateOf } from "../../../engine/view/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import type { Compared } from "../../debugger/compare.ts";
  import { differingCells } from "../../debugger/differing-cells.ts";
  import Viewport from "../../viewport/Viewport.svelte";

  const { result }: { result: Compared } = $props();
  const studio = getStudio();
  const { now, comparison, inspection, settings } = studio;
  const own = $derived(comparison.onlyInOther ? undefined : now.moment);
  const sides = $derived({
    [result.own]: { name: studio.desk.file.name, moment: own },
    [result.other]: { name: result.name, moment: comparison.moment },
  });
  const [command] = $derived(comparison.onlyInOther ?? now.turn);
  const noun = $derived(command && command.type !== "RoundStarted" ? "command" : "round");
  const otherGrid = $derived(own && comparison.moment && stateOf(comparison.moment).grid);
  const differing = $derived(otherGrid ? differingCells(now.state.grid, otherGrid) : []);
</script>

{#snippet side(letter: string, { name, moment }: { name: string; moment: Moment | undefined })}
  <figure>
    <figcaption class="row">
      <b>{letter}</b>
      <span class="grow ellipsis">{name}</span>
      {#if moment}<span class="muted">#{moment.seq} · won {formatNumber(stateOf(moment).round?.win ?? 0)}</span>{/if}
    </figcaption>
    {#if moment}
      <Viewport
        {moment}
        look={now.lookOf(moment.vocabulary)}
        label="Viewport {letter}"
        overlays={inspection.overlays}
        highlight={differing}
        art={studio.gallery.art}
        renderer={settings.renderer}
      />
    {:else}
      <p class="muted">{comparison.stale ? "Comparing…" : `${letter} has no ${noun} like this one.`}</p>
    {/if}
  </figure>
{/snippet}

<div class="pair">
  {@render side("A", sides.a!)}
  {@render side("B", sides.b!)}
  <p class="count muted">
    {#if differing.length > 0}
      {counted(differing.length, "cell differs", "cells differ")}, outlined
    {:else if otherGrid}
      The grids are the same here
    {:else if comparison.stale}
      Comparing…
    {:else}
      Only {result[own ? "own" : "other"].toUpperCase()} has this {noun}
    {/if}
  </p>
</div>

<style>
  .pair {
    display: grid;
    grid-template: minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
  }

  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
  }

  figure + figure {
    border-left: 1px solid var(--line);
  }

  figcaption {
    padding: 8px 12px;
  }

  b {
    padding: 0 7px;
    border-radius: 4px;
    background: var(--selection);
  }

  figure p {
    margin: auto;
  }

  .count {
    grid-column: 1 / -1;
    padding: 4px;
    border-block: 1px solid var(--line);
    background: var(--panel);
    font-size: 12px;
    text-align: center;
  }
</style>
