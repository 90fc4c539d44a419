<script lang="ts">
  import { formatPosition, samePosition, type Position } from "../../../engine/declare/index.ts";
  import { originOf } from "../../../engine/games/built-in-views.ts";
  import {
    causesOf,
    coversOf,
    lineageOf,
    writesOf,
    type State,
    type TracedWrite,
  } from "../../../engine/state/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import EventLink from "./EventLink.svelte";
  import Explained from "./Explained.svelte";
  import { cellText } from "./value-text.ts";

  const { cell }: { cell: Position } = $props();
  const { now, inspection } = getStudio();
  const stateAt = (seq: number): State => now.stateAt(seq);
  const lineage = $derived(
    lineageOf(
      now.turn.filter(({ seq }) => seq <= now.seq),
      stateAt,
      cell,
      now.vocabulary,
    ),
  );
  const origin = $derived(originOf(lineage, stateAt, now.vocabulary.config));
  const past = $derived(origin?.writes ?? lineage);
  const coming = $derived(
    writesOf(
      now.spin.filter(({ seq }) => seq > now.seq),
      stateAt,
      cell,
      now.vocabulary,
    ),
  );
  const isOnGrid = $derived(now.state.grid[cell.col]?.[cell.row] !== undefined);
  const last = $derived(past.at(-1)?.event);

  function textAt(seq: number, { col, row }: Position): string {
    const covered = coversOf(stateAt(seq), now.vocabulary).some((other) => samePosition(other, { col, row }));
    return cellText(stateAt(seq).grid[col]?.[row], covered);
  }

  function when(seq: number): string {
    if (seq > now.seq) return " (still to come)";
    const { spin = 0 } = stateAt(seq).spin ?? {};
    if (spin === now.state.spin?.spin) return "";
    return spin === 0 ? " (in the paid spin)" : ` (in spin ${spin})`;
  }

  function changeIn({ event: { seq }, before, after, at, from }: TracedWrite): string {
    if (from) return `${textAt(seq, at)} moves ${formatPosition(from)} → ${formatPosition(at)}`;
    const place = samePosition(at, cell) ? "" : `at ${formatPosition(at)}: `;
    return place + (before === after ? textAt(seq, at) : `${textAt(seq - 1, at)} → ${textAt(seq, at)}`);
  }
</script>

<section class="section" aria-label="Written by">
  <h2>{formatPosition(cell)} is {isOnGrid ? textAt(now.seq, cell) : "not on this grid"}</h2>
  {#if origin}<p>{origin.words}</p>{/if}
  <div>
    {#each [...past, ...coming.map((write) => ({ ...write, at: cell }))] as write (write.event.seq)}
      <EventLink event={write.event} words={changeIn(write) + when(write.event.seq)} />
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
