<script lang="ts">
  import { untrack } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import { counted } from "../../../engine/events/wording.ts";
  import type { Pattern } from "../../../engine/pattern/pattern.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Task } from "../../models/task.svelte.ts";
  import { findAll, finderFor } from "../../debugger/breakpoints.ts";
  import type { Replay } from "../../playback/replay.ts";
  import PatternInput from "../../ui/PatternInput.svelte";
  import Progress from "../../ui/Progress.svelte";
  import Breakpoints from "./Breakpoints.svelte";
  import EventList from "./EventList.svelte";
  import { flatRows, outlineRows } from "./rows.ts";

  const studio = getStudio();
  const { now, inspection } = studio;
  const search = new Task((error) => studio.notices.fail(error));
  /** The rounds and spins that were unfolded by hand. The playhead's always are. */
  const unfolded = new SvelteSet<number>();

  let pattern: Pattern | undefined = $state.raw();
  let found: { file: unknown; pattern: Pattern; turns: number; seqs: number[] } | undefined = $state.raw();

  const matches = $derived(pattern && found?.file === studio.desk.file ? found.seqs : undefined);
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
    const [wanted, replay] = [pattern, now.replay];
    if (wanted) untrack(() => filter(replay, wanted));
    return () => search.cancel();
  });

  /** After a spin, only the new turns are searched. */
  function filter(replay: Replay, pattern: Pattern): void {
    const { file } = studio.desk;
    const known = found?.file === file && found.pattern === pattern ? found : undefined;
    search.run(findAll(replay, finderFor([{ pattern }], replay.header.start), known?.turns), (seqs) => {
      found = { file, pattern, turns: replay.turns.length, seqs: known ? known.seqs.concat(seqs) : seqs };
    });
  }

  function addBreakpoint(): void {
    inspection.breakOn({ pattern: pattern! });
    inspection.filter = "";
  }
</script>

<section aria-label="Event list">
  <div class="head stack">
    <PatternInput
      id="filter"
      label="Filter"
      placeholder="Filter, e.g. LineWon(count>=4)"
      config={studio.config}
      bind:text={inspection.filter}
      onpattern={(parsed) => (pattern = parsed)}
    />
    {#if search.progress !== undefined}
      <Progress label="Searching" value={search.progress} oncancel={() => (inspection.filter = "")} />
    {:else if matches}
      <div class="row">
        <span class="grow muted" role="status">{counted(matches.length, "match", "matches")}</span>
        <button title="Pause wherever this pattern matches" onclick={addBreakpoint}>Break on this</button>
        <button onclick={() => (inspection.filter = "")}>Show all</button>
      </div>
    {/if}
  </div>
  {#if rows.count === 0}
    <p class="empty muted">
      {matches ? "Nothing in this replay matches. Try a wider pattern." : "No events yet. Press Spin to play a round."}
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
