<script lang="ts">
  import type { Position } from "../../../engine/events/types.ts";
  import { formatPosition } from "../../../engine/events/wording.ts";
  import { causesOf, writesOf } from "../../../engine/state/provenance.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import EventLink from "./EventLink.svelte";
  import Explained from "./Explained.svelte";
  import { cellText } from "./value-text.ts";

  const { cell }: { cell: Position } = $props();
  const { now, inspection } = getStudio();
  const writes = $derived(writesOf(now.spin, (seq) => now.stateAt(seq), cell));
  const last = $derived(writes.findLast(({ event }) => event.seq <= now.seq)?.event);
</script>

<section class="section" aria-label="Written by">
  <h2>{formatPosition(cell)} is {cellText(now.state.grid[cell.col]?.[cell.row])}</h2>
  <div>
    {#each writes as { event, before, after } (event.seq)}
      {const change = $derived(event.type === "CoverPlaced" ? "covered" : `${cellText(before)} → ${cellText(after)}`)}
      <EventLink {event} words="{change}{event.seq > now.seq ? ' (still to come)' : ''}" />
    {:else}
      <p class="muted">Nothing writes this cell in this spin.</p>
    {/each}
  </div>
  <button class="link" onclick={() => inspection.breakOn({ cell })}>Break whenever it changes</button>
</section>
{#if last}
  <section class="section" aria-label="Because">
    <h3>Because</h3>
    <ol>
      {#each [last, ...causesOf(now.turn, last)] as event (event.seq)}
        <li><EventLink {event} words="" /><Explained {event} /></li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  ol {
    padding-left: 10px;
    border-left: 2px solid var(--line-strong);
    font-size: 12px;
    list-style: none;
  }

  li + li {
    margin-top: 8px;
  }

  li :global(table) {
    margin-top: 4px;
  }
</style>
