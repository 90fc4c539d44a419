<script lang="ts">
  import {
    doubtsOf,
    methodOf,
    partsOf,
    returnHeadlinesOf,
    variationOf,
    type Estimate,
    type Play,
    type Row,
  } from "../../../engine/simulation/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import BarChart from "./BarChart.svelte";
  import Headlines from "./Headlines.svelte";
  import RunStatus from "./RunStatus.svelte";

  const { simulator } = getStudio();
  const { estimate, variation } = $derived(simulator.runs);

  function outcomeOf(name: string | undefined, estimates: readonly Estimate[]): string {
    const loose = estimates.some(({ settled }) => !settled);
    return `The return of ${name}. ${loose ? "Allow more seconds to narrow it." : "It has settled."}`;
  }

  function onopen({ label, example }: Row): void {
    simulator.open(estimate.request!.play, [example!], `${label}: the largest win sampled`);
  }
</script>

{#snippet invitation()}
  <h2>What is the return, precisely?</h2>
  <p class="muted">
    {simulator.game.exact
      ? "What the game knows exactly is computed, and only the rest is sampled."
      : "This game has no exact return, so its rounds are sampled."}
    Compute the return to have it to ±0.05 points, or vary one setting to compare its values.
  </p>
{/snippet}

{#snippet doubts({ game }: Play, estimates: readonly Estimate[])}
  {#each doubtsOf(game, estimates) as doubt, at (at)}<p class="warn">{doubt}</p>{/each}
{/snippet}

{#if variation.request || variation.failure}
  {const { request, result = [] } = $derived(variation)}
  <RunStatus
    run={variation}
    doing="Sampling"
    progress={Math.max(0, result.length - 0.5) / (request?.variation.variants.length ?? 1)}
    outcome={outcomeOf(request?.play.config.name, result)}
    children={invitation}
  />
  {#if request && result.length > 0}
    {const { play } = $derived(request)}
    <BarChart chart={variationOf(play.game, request.variation.paths, result)} look={simulator.lookOf(play)} />
    {#if variation.status !== "running"}{@render doubts(play, result)}{/if}
  {/if}
{:else}
  {const { request, result } = $derived(estimate)}
  <RunStatus
    run={estimate}
    doing="Sampling"
    progress={request && result ? Math.min(1, (request.goal.error95 / result.error95) ** 2) : 0}
    outcome={outcomeOf(request?.play.config.name, result ? [result] : [])}
    children={invitation}
  />
  {#if request && result}
    {const { play } = $derived(request)}
    {const parts = $derived(partsOf(play.game, result))}
    <Headlines headlines={returnHeadlinesOf(result)} />
    {#if estimate.status !== "running"}{@render doubts(play, [result])}{/if}
    <BarChart chart={parts} look={simulator.lookOf(play)} {onopen} />
    <p class="muted">
      {methodOf(result)}
      {#if parts.rows.some(({ example }) => example)}Click a row to open the largest of its sampled rounds.{/if}
    </p>
  {/if}
{/if}
