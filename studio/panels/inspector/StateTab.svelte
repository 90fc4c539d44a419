<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { shownStateOf } from "../../../engine/log/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import StateNode from "./StateNode.svelte";

  const { now } = getStudio();
  const unfolded = new SvelteSet(["grid", "spin", "meters", "values"]);
  const shownAt = (seq: number): object => shownStateOf(now.replay.header, now.stateAt(seq));
  const shown = $derived(shownAt(now.seq));
  const before = $derived((now.event ? shownAt(now.seq - 1) : shown) as Readonly<Record<string, unknown>>);
</script>

<div class="section">
  <h2>State at position {now.seq}</h2>
  <div class="mono">
    {#each Object.entries(shown) as [name, value] (name)}
      <StateNode {name} path={name} {value} before={before[name]} {unfolded} />
    {/each}
  </div>
  <p class="muted">* changed by this event</p>
</div>
