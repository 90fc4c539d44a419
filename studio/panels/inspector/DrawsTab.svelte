<script lang="ts">
  import Paintbrush from "@lucide/svelte/icons/paintbrush";
  import { counted } from "../../../engine/events/wording.ts";
  import type { Draw } from "../../../engine/rules/forcing.ts";
  import { fork } from "../../models/forking.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { isOverwritten, traceRound } from "../../debugger/what-if.ts";
  import DrawChoice from "./DrawChoice.svelte";

  const studio = getStudio();
  const { now, notices, player } = studio;
  /** A name with more draws than this starts folded. */
  const MOST_UNFOLDED = 4;

  const started = $derived(now.turn[0]?.type === "RoundStarted" ? now.turn[0] : undefined);
  const trace = $derived(started && traceRound(now.replay, now.turnIndex));
  const spin = $derived(now.spin[0]?.type === "SpinStarted" ? now.spin[0].spin : 0);
  const draws = $derived(trace && "draws" in trace ? trace.draws.filter((draw) => draw.spin === spin) : []);
  const names = $derived(draws.filter(({ index }) => index === 0).map(({ name }) => name));

  function pickerFor(draw: Draw): ((value: Draw["value"]) => void) | undefined {
    if (studio.watchOnly || isOverwritten(draw, started?.force)) return undefined;
    return (value) =>
      void notices.attempt(() => fork(studio, { draw: { spin, name: draw.name, index: draw.index, value } }));
  }
</script>

{#snippet choices(group: Draw[])}
  {#each group as draw (draw.index)}
    <DrawChoice {draw} label={group.length > 1 ? `${draw.name} ${draw.index}` : draw.name} onpick={pickerFor(draw)} />
  {/each}
{/snippet}

{#if !trace}
  <p class="section muted">Only a round draws. Move the playhead into one.</p>
{:else}
  <div class="section">
    <h2>Draws in spin {spin}</h2>
    {#if "differsAt" in trace}
      <p>
        This round doesn't match today's rules, so its draws can't be found by playing it again.
        <button class="link" onclick={() => player.seek(trace.differsAt)}>
          Go to the first difference, #{trace.differsAt}
        </button>
      </p>
    {:else if !studio.watchOnly}
      <p class="muted">Pick another outcome, or paint the grid, to fork the round into a new replay.</p>
    {/if}
    {#if !studio.watchOnly}
      <div><button onclick={() => (studio.screen.dialog = "paint")}><Paintbrush />Paint what lands</button></div>
    {/if}
  </div>
  {#each names as name (name)}
    {const group = $derived(draws.filter((draw) => draw.name === name))}
    <div class="section group">
      {#if group.length > MOST_UNFOLDED}
        <details>
          <summary><span class="mono">{name}</span> <span class="muted">{counted(group.length, "draw")}</span></summary>
          <div class="stack">{@render choices(group)}</div>
        </details>
      {:else}
        {@render choices(group)}
      {/if}
      {#if isOverwritten(group[0]!, started?.force)}<p class="muted">The round's force overwrites this.</p>{/if}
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
