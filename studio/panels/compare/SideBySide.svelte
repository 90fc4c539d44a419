<script lang="ts">
  import { counted, formatNumber } from "../../../engine/events/wording.ts";
  import { diffGrids } from "../../../engine/log/diff-turns.ts";
  import type { Moment } from "../../../engine/timeline/moment.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import type { Compared } from "../../debugger/compare.ts";
  import { stateOf } from "../../viewport/scene/scene-at.ts";
  import Viewport from "../../viewport/Viewport.svelte";

  const { result }: { result: Compared } = $props();
  const studio = getStudio();
  const { now, comparison, inspection, settings } = studio;
  const own = $derived(comparison.onlyInB ? undefined : now.moment);
  const otherGrid = $derived(own && comparison.moment && stateOf(comparison.moment).grid);
  const differing = $derived(otherGrid ? diffGrids(now.state.grid, otherGrid) : []);
</script>

{#snippet side(letter: string, name: string, moment: Moment | undefined)}
  <figure>
    <figcaption class="row">
      <b>{letter}</b>
      <span class="grow ellipsis">{name}</span>
      {#if moment}<span class="muted">#{moment.seq} · won {formatNumber(stateOf(moment).round?.win ?? 0)}</span>{/if}
    </figcaption>
    {#if moment}
      <Viewport
        {moment}
        label="Viewport {letter}"
        overlays={inspection.overlays}
        highlight={differing}
        art={studio.gallery.art}
        renderer={settings.renderer}
      />
    {:else}
      <p class="muted">{letter} has no round like this one.</p>
    {/if}
  </figure>
{/snippet}

<div class="pair">
  {@render side("A", studio.desk.file.name, own)}
  {@render side("B", result.name, comparison.moment)}
  <p class="count muted">
    {differing.length > 0
      ? `${counted(differing.length, "cell differs", "cells differ")}, outlined`
      : otherGrid
        ? "The grids are the same here"
        : `Only ${own ? "A" : "B"} has this round`}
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
