<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { getStudio } from "../../app/studio.svelte.ts";
  import StateNode from "./StateNode.svelte";

  const { now } = getStudio();
  const unfolded = new SvelteSet(["grid", "spin"]);
  const before: Readonly<Record<string, unknown>> = $derived(now.event ? now.stateAt(now.seq - 1) : now.state);
</script>

<div class="section">
  <h2>State at position {now.seq}</h2>
  <div class="mono">
    {#each Object.entries(now.state) as [name, value] (name)}
      <StateNode {name} path={name} {value} before={before[name]} {unfolded} />
    {/each}
  </div>
  <p class="muted">* changed by this event</p>
</div>
