<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { counted } from "../../../engine/events/index.ts";
  import { chartsOf, headlinesOf, largestWinsOf, reportOf, type Row } from "../../../engine/simulation/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { download, fileStem } from "../../ui/files.ts";
  import BarChart from "./BarChart.svelte";
  import CourseChart from "./CourseChart.svelte";
  import Headlines from "./Headlines.svelte";
  import RunStatus from "./RunStatus.svelte";

  const { simulator } = getStudio();
  const run = $derived(simulator.runs.simulation);
  const { request, result: summary } = $derived(run);
  const played = $derived(summary?.rounds ?? 0);

  function onopen({ example }: Row): void {
    const { play } = request!;
    simulator.open(play, [example!], `Round ${example!.round} of seed ${play.seed}`);
  }

  function saveReport(): void {
    const { play } = request!;
    download(`${fileStem(play.config.name)}-report.html`, new Blob([reportOf(play, summary!)], { type: "text/html" }));
  }
</script>

<RunStatus
  {run}
  doing="Simulating"
  progress={played / (request?.span.count ?? 1)}
  outcome="{counted(played, 'round')} of {request?.play.config.name}{request?.play.force
    ? ', each forced'
    : ''}. Click a row to open such a round."
>
  <h2>What does the game pay?</h2>
  <p class="muted">
    Run the simulation to see the return, the wins by size, and each feature's and symbol's share. Any row then opens
    one of its rounds in the debugger.
  </p>
  {#snippet actions()}<button onclick={saveReport}><Download />Save the report</button>{/snippet}
</RunStatus>

{#if request && summary}
  {const look = $derived(simulator.lookOf(request.play))}
  {const [sizes, features, symbols, ...rest] = $derived(chartsOf(request.play.game, summary))}
  <Headlines headlines={headlinesOf(summary)} />
  <div class="columns">
    <div class="stack">
      <CourseChart {summary} />
      {#each [features!, ...rest] as chart (chart.title)}<BarChart {chart} {look} {onopen} />{/each}
      {#if summary.largestWins.length > 0}<BarChart chart={largestWinsOf(summary)} {look} {onopen} />{/if}
    </div>
    <div class="stack">
      <BarChart chart={sizes!} {look} {onopen} />
      <BarChart chart={symbols!} {look} {onopen} />
    </div>
  </div>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 450px), 1fr));
  }

  .columns,
  .stack {
    gap: 14px;
  }
</style>
