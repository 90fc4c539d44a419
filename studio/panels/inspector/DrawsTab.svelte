<script lang="ts">
  import Paintbrush from "@lucide/svelte/icons/paintbrush";
  import { SvelteSet } from "svelte/reactivity";
  import { counted } from "../../../engine/events/index.ts";
  import type { Draw } from "../../../engine/rules/index.ts";
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { isOfReel, labelOf } from "../../debugger/draw-label.ts";
  import { fork } from "../../models/debugging/forking.ts";
  import { landedIn } from "../../models/debugging/painting.svelte.ts";
  import { Tracing } from "../../models/debugging/tracing.svelte.ts";
  import DrawChoice from "./DrawChoice.svelte";

  const studio = getStudio();
  const { games, now, notices, player } = studio;
  /** A name with more draws than this starts folded, unless they are one for each reel. */
  const MOST_UNFOLDED = 4;

  const tracing = new Tracing(studio);
  const unfolded = new SvelteSet<string>();
  const { trace } = $derived(tracing);
  const spin = $derived(now.spin[0]?.type === "SpinStarted" ? now.spin[0].spin : 0);
  const draws = $derived(trace && "draws" in trace ? trace.draws.filter((draw) => draw.spin === spin) : []);
  const names = $derived(draws.filter(({ index }) => index === 0).map(({ name }) => name));

  $effect(() => tracing.follow());

  function pickerFor(
    { name, index, overwritten, odds }: Draw,
    of: string,
  ): ((value: Draw["value"]) => void) | undefined {
    if (studio.watchOnly || overwritten) return undefined;
    return (value) => {
      const { label } = odds.find((outcome) => outcome.value === value)!;
      void notices.attempt(() => fork(studio, { draw: { spin, name, index, value }, of, label }));
    };
  }
</script>

{#snippet choices(group: Draw[])}
  {#each group as draw (draw.index)}
    <DrawChoice {draw} label={labelOf(draw, group)} onpick={pickerFor(draw, labelOf(draw, group))} />
  {/each}
{/snippet}

{#if now.turn[0]?.type !== "RoundStarted"}
  <p class="section muted">Only a round draws. Move the playhead into one.</p>
{:else if !games.current}
  <p class="section muted">A log holds no draws: they are found by playing the round again. {games.lacking}</p>
{:else}
  <div class="section">
    <h2>Draws in spin {spin}</h2>
    {#if !trace}
      <p class="muted" role="status">Playing the round again…</p>
    {:else if "failure" in trace}
      <p class="bad">{trace.failure}</p>
      <div><button onclick={() => tracing.retry()}>Try again</button></div>
    {:else if "differsAt" in trace}
      <p>
        This round doesn't match today's rules, so its draws can't be found by playing it again.
        <button class="link" onclick={() => player.seek(trace.differsAt)}>
          Go to the first difference, #{trace.differsAt}
        </button>
      </p>
    {:else if !studio.watchOnly}
      <p class="muted">Pick another outcome, or paint the grid, to fork the round into a new replay.</p>
    {/if}
    {#if !studio.watchOnly && landedIn(now)}
      <div><button {...does(studio, "paint")}><Paintbrush />Paint what lands</button></div>
    {/if}
  </div>
  {#each names as name (name)}
    {const group = $derived(draws.filter((draw) => draw.name === name))}
    <div class="section group">
      {#if group.length > MOST_UNFOLDED && !group.every(isOfReel)}
        <details bind:open={() => unfolded.has(name), (open) => (open ? unfolded.add(name) : unfolded.delete(name))}>
          <summary><span class="mono">{name}</span> <span class="muted">{counted(group.length, "draw")}</span></summary>
          {#if unfolded.has(name)}<div class="stack">{@render choices(group)}</div>{/if}
        </details>
      {:else}
        {@render choices(group)}
      {/if}
      {#if group.some(({ overwritten }) => overwritten)}
        <p class="muted">
          The round's force overwrites {group.every(({ overwritten }) => overwritten) ? "this" : "some of these"}.
        </p>
      {/if}
    </div>
  {/each}
{/if}

<style>
  .group,
  .stack {
    gap: 3px;
  }

  .group {
    padding-block: 7px;
    font-size: 12px;
  }

  summary {
    padding-block: 4px;
    cursor: pointer;
  }
</style>
