<!-- The edited config's return. The exact part comes at once, and the sampled part narrows while nothing is typed. -->
<script lang="ts">
  import {
    DEFAULT_GOAL,
    doubtsOf,
    estimateReturn,
    isExactInParts,
    oneIn,
    percent,
    precisionOf,
    sourcesOf,
    type Estimate,
    type Play,
  } from "../../../engine/simulation/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";

  const PAUSE_MS = 200;
  const { configEditor: editor, simulator } = getStudio();
  const run = simulator.newRun<Play, Estimate>((pool, play, watch) => estimateReturn(pool, play, DEFAULT_GOAL, watch));

  /** The last figures stay, marked as old, until there are new ones. */
  let shown: { play: Play; estimate: Estimate } | undefined = $state.raw();
  const stale = $derived(!run.result || editor.fault !== undefined);
  const { game } = $derived(editor);
  const rules = $derived(JSON.stringify({ ...editor.config, name: "" }));

  $effect(() => {
    void [rules, game];
    const timer = setTimeout(() => void run.start(simulator.plainPlay(editor.config, 1)), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      run.drop();
    };
  });

  $effect(() => {
    if (run.result || run.failure) shown = run.result && { play: run.request!, estimate: run.result };
  });

  /** A sampled figure is never shown without its interval. */
  function noteOn(estimate: Estimate): string {
    const precision = precisionOf(estimate);
    if (!run.result) return `${precision}. Computing again…`;
    if (editor.fault) return `${precision}, of the last valid version`;
    return run.status === "running" ? `${precision}, narrowing…` : precision;
  }
</script>

<section class="section" aria-label="Return" aria-busy={!run.result && !run.failure}>
  <h3>Return</h3>
  {#if run.failure}
    <p class="bad" role="alert">It cannot be computed: {run.failure}</p>
  {:else if shown}
    {const { play, estimate } = $derived(shown)}
    {const look = $derived(simulator.lookOf(play))}
    {const digits = $derived(isExactInParts(estimate) ? 3 : 2)}
    <div>
      <p class={["figure", { stale }]}>{percent(estimate.rtp, digits)}</p>
      <p class="muted">{noteOn(estimate)}</p>
      {#if estimate.sampledBecause}<p class="muted">{estimate.sampledBecause}</p>{/if}
    </div>
    {#if !stale && estimate.rtp - estimate.error95 > 1}<p class="warn">This pays out more than it takes in.</p>{/if}
    {#if !stale && run.status === "done"}
      {#each doubtsOf(play.game, [estimate]) as doubt (doubt)}<p class="warn">{doubt}</p>{/each}
    {/if}
    <table class={{ stale }}>
      <thead><tr><th scope="col">From</th><th scope="col">1 round in</th><th scope="col">Return</th></tr></thead>
      <tbody>
        {#each sourcesOf(play.game, estimate) as { title, feature, chance, rtp }, at (at)}
          <tr>
            <th scope="row">
              <i style:background={feature && look.colourOf(feature)}></i>{title}
            </th>
            <td>{feature ? oneIn(chance) : ""}</td>
            <td>{percent(rtp, digits)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="muted">Computing…</p>
  {/if}
</section>

<style>
  section {
    font-variant-numeric: tabular-nums;
  }

  .figure {
    color: var(--gold);
    font-size: 32px;
    font-weight: 600;
    line-height: 1.15;
  }

  .stale {
    color: var(--faint);
  }

  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: 1px 0;
    font-weight: 400;
    text-align: right;
  }

  th:first-child {
    text-align: left;
  }

  thead th {
    color: var(--muted);
    font-size: 12px;
  }

  i {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 7px;
    border-radius: 2px;
    background: var(--gold);
  }
</style>
