<script lang="ts">
  import Shrink from "@lucide/svelte/icons/shrink";
  import { untrack } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import { counted } from "../../../engine/events/index.ts";
  import { examplePattern } from "../../../engine/pattern/index.ts";
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { EventFilter } from "../../models/debugging/event-filter.svelte.ts";
  import PatternInput from "../../ui/PatternInput.svelte";
  import Progress from "../../ui/Progress.svelte";
  import Breakpoints from "./Breakpoints.svelte";
  import EventList from "./EventList.svelte";
  import { flatRows, outlineRows } from "./rows.ts";

  const studio = getStudio();
  const { now, inspection, shrinking } = studio;
  const filter = new EventFilter(studio);
  const { search } = filter;
  /** The rounds and spins that were unfolded by hand. The playhead's always are. */
  const unfolded = new SvelteSet<number>();

  const { pattern, matches } = $derived(filter);
  const turnStart = $derived(now.turn[0]?.seq ?? 0);
  const spinStart = $derived(now.spin[0]?.seq ?? 0);
  const rows = $derived(
    matches ? flatRows(matches) : outlineRows(now.replay, new Set([...unfolded, turnStart, spinStart])),
  );

  $effect(() => {
    void studio.desk.file;
    untrack(() => unfolded.clear());
  });

  $effect(() => {
    void [pattern, now.replay];
    untrack(() => filter.update());
    return () => search.cancel();
  });
</script>

<section aria-label="Event list">
  <div class="head stack">
    <PatternInput
      id="filter"
      label="Filter"
      placeholder="Filter, e.g. {examplePattern(now.vocabulary)}"
      vocabulary={now.vocabulary}
      bind:text={inspection.filter}
    />
    {#if search.progress !== undefined}
      <Progress label="Searching" value={search.progress} oncancel={() => (inspection.filter = "")} />
    {:else if matches}
      <div class="row">
        <span class="grow muted" role="status">{counted(matches.length, "match", "matches")}</span>
        <button {...does(studio, "breakOnFilter")}>Break on this</button>
        <button onclick={() => (inspection.filter = "")}>Show all</button>
      </div>
    {/if}
    {#if shrinking.task.progress !== undefined}
      <Progress label="Shrinking" value={shrinking.task.progress} oncancel={() => shrinking.task.cancel()} />
    {:else if pattern && matches?.length && !studio.watchOnly}
      <button {...does(studio, "shrink")}>
        <Shrink />Shrink the round around this
      </button>
    {/if}
  </div>
  {#if rows.count === 0}
    <p class="empty muted">
      {#if matches}
        Nothing in this replay matches. Try a wider pattern.
      {:else}
        No events yet. {studio.live.current ? "They show as the game plays." : "Press Spin to play a round."}
      {/if}
    </p>
  {/if}
  <EventList {rows} onfold={(seq) => unfolded.delete(seq) || unfolded.add(seq)} />
  <Breakpoints />
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .head {
    padding: 9px 10px;
  }

  .empty {
    padding: 24px 20px;
    text-align: center;
  }
</style>
