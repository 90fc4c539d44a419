<script lang="ts">
  import type { AnyEvent } from "../../../engine/events/index.ts";
  import { shownStateOf } from "../../../engine/log/index.ts";
  import { changesBetween } from "../../../engine/state/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { valueText } from "./value-text.ts";

  const { event }: { event: AnyEvent } = $props();
  const { now } = getStudio();
  const FEW = 8;
  const LONGEST = 70;
  let showsAll = $state(false);
  const shownAt = (seq: number): object => shownStateOf(now.replay.header, now.stateAt(seq));
  const changes = $derived(changesBetween(shownAt(event.seq - 1), shownAt(event.seq)));

  function textOf(path: string, value: unknown): string {
    const text = value === null && path.startsWith("grid") ? "empty" : valueText(value);
    return text.length > LONGEST && !showsAll ? `${text.slice(0, LONGEST)}…` : text;
  }
</script>

<section class="section" aria-label="Changed">
  <h3>Changed</h3>
  <ul class="mono">
    {#each showsAll ? changes : changes.slice(0, FEW) as { path, before, after }, at (at)}
      <li>{path} <del class="bad">{textOf(path, before)}</del> → <ins class="good">{textOf(path, after)}</ins></li>
    {:else}
      <li class="muted">Nothing in the state.</li>
    {/each}
  </ul>
  {#if changes.length > FEW}
    <button class="link" onclick={() => (showsAll = !showsAll)}>
      {showsAll ? "Show fewer" : `Show all ${changes.length}`}
    </button>
  {/if}
</section>

<style>
  li {
    padding-left: 2ch;
    text-indent: -2ch;
    list-style: none;
  }

  del,
  ins {
    text-decoration: none;
  }
</style>
