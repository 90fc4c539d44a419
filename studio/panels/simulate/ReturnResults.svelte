<script lang="ts">
  import { formatNumber } from "../../../engine/events/wording.ts";
  import type { Estimate } from "../../../engine/simulation/estimate.ts";
  import { margin, percent } from "../../../engine/simulation/figures.ts";
  import { total } from "../../../engine/simulation/sums.ts";
  import { methodOf, partsOf, variationOf, type Headline, type Row } from "../../../engine/simulation/tables.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import BarChart from "./BarChart.svelte";
  import Headlines from "./Headlines.svelte";
  import { openRounds } from "../../models/open-rounds.ts";
  import RunStatus from "./RunStatus.svelte";

  const studio = getStudio();
  const { estimate, variation } = studio.simulator;

  function headlinesOf({ rtp, error95, noFeature, features }: Estimate): Headline[] {
    const samples = total([noFeature, ...Object.values(features)], (part) => part.samples);
    return [
      { label: "Return", value: percent(rtp, 3), note: `${margin(error95)} at 95%` },
      { label: "Of that, exact", value: percent(noFeature.exactRtp, 3), note: "from rounds with no feature" },
      { label: "Sampled", value: formatNumber(samples), note: "forced rounds" },
    ];
  }

  function outcomeOf(name: string | undefined, estimates: readonly Estimate[]): string {
    const loose = estimates.some(({ settled }) => !settled);
    return `The return of ${name}. ${loose ? "Allow more seconds to narrow it." : "It has settled."}`;
  }

  function onopen({ label, example }: Row): void {
    const name = `${label}: the largest win sampled`;
    void studio.notices.attempt(() => openRounds(studio.desk, estimate.request!.play, [example!], name));
  }
</script>

{#snippet invitation()}
  <h2>What is the return, precisely?</h2>
  <p class="muted">
    Rounds with no feature are computed exactly, and only the features are sampled. Compute the return to have it to
    ±0.05 points, or vary one setting to compare its values.
  </p>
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
  {#if request && result.length > 0}<BarChart chart={variationOf(request.variation.paths, result)} />{/if}
{:else}
  {const { request, result } = $derived(estimate)}
  <RunStatus
    run={estimate}
    doing="Sampling"
    progress={request && result ? Math.min(1, (request.goal.error95 / result.error95) ** 2) : 0}
    outcome={outcomeOf(request?.play.config.name, result ? [result] : [])}
    children={invitation}
  />
  {#if result}
    <Headlines headlines={headlinesOf(result)} />
    <BarChart chart={partsOf(result)} {onopen} />
    <p class="muted">{methodOf(result)} Click a feature to open the largest of its sampled rounds.</p>
  {/if}
{/if}
