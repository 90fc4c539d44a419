<script lang="ts">
  import { counted, formatNumber } from "../../../engine/events/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Card from "../../ui/Card.svelte";
  import RunStatus from "./RunStatus.svelte";

  const { simulator } = getStudio();
  const run = $derived(simulator.runs.search);
  const { request } = $derived(run);
  // The search adds to one list as it goes.
  const rounds = $derived([...(run.result?.rounds ?? [])]);
  const searched = $derived(run.result?.searched ?? 0);

  const outcome = $derived.by(() => {
    if (!request) return "";
    const where = `in ${counted(searched, "round")} of ${request.play.config.name}.`;
    const onward = `To search on, start from round ${request.span.from + searched}.`;
    return `${rounds.length > 0 ? `Found ${formatNumber(rounds.length)}` : "Nothing matches"} ${where} ${onward}`;
  });

  function open(some: readonly number[]): void {
    const { play, search } = request!;
    const examples = some.map((round) => ({ round }));
    const label = `${some.length === 1 ? `Round ${some[0]}` : counted(some.length, "round")}: ${search.pattern.text}`;
    simulator.open(play, examples, label, search.pattern);
  }
</script>

<RunStatus
  {run}
  doing="Searching"
  progress={request ? Math.max(searched / request.span.count, rounds.length / request.search.limit) : 0}
  {outcome}
>
  <h2>Which round does that?</h2>
  <p class="muted">
    Type a pattern and search. The first rounds that match are listed here, and each opens in the debugger at its match.
  </p>
  {#snippet actions()}
    {#if rounds.length > 1}<button onclick={() => open(rounds)}>Open all as one replay</button>{/if}
  {/snippet}
</RunStatus>

{#if request && rounds.length > 0}
  <Card title="Matches" note={request.search.pattern.text}>
    <ol class="row wrap">
      {#each rounds as round (round)}<li><button onclick={() => open([round])}>Round {round}</button></li>{/each}
    </ol>
  </Card>
{/if}

<style>
  ol {
    list-style: none;
  }
</style>
