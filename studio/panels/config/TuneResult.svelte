<script lang="ts">
  import { counted } from "../../../engine/events/index.ts";
  import { cellsOf, changeText, notesOn, OUTCOME_COLUMNS, refusalsText } from "../../../engine/tuning/index.ts";
  import type { Tuned } from "../../../engine/tuning/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";

  const { tuned }: { tuned: Tuned } = $props();
  const { simulator, tuner } = getStudio();
  const VERDICTS = { met: "Met.", missed: "Out of reach. This is the nearest.", unfinished: "Cancelled." };

  const { verdict, outcomes, changes } = $derived(tuned);
  const { request, result } = $derived(tuner.run);
</script>

<div class="result">
  <table aria-label="Targets">
    <thead>
      <tr>
        <td></td>
        {#each OUTCOME_COLUMNS as column (column)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each outcomes as outcome (outcome.name)}
        <tr class={{ warn: verdict === "missed" && !outcome.met }}>
          <th scope="row">{outcome.title}</th>
          {#each cellsOf(outcome) as cell, at (at)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <ul aria-label="Changes" tabindex="0">
    {#each changes as change, at (at)}
      <li><span class="mono muted">{change.path}</span> {changeText(change)}</li>
    {:else}
      <li class="muted">No change.</li>
    {/each}
  </ul>
</div>
<div class="row ending">
  <p class="grow muted" role="status">
    <span class={{ warn: verdict === "missed" }}>{VERDICTS[verdict]}</span>
    {notesOn(tuned).join(" ")}
    {#if result}{refusalsText(result)}{/if}
    {#if changes.length > 0 && tuner.isInEditor}It is in the editor: {counted(changes.length, "change")}, as one edit to
      undo.{/if}
    {#if tuner.isEditedSince}<span class="warn">
        It was tuned from “{tuned.config.name}”. The config has been edited since.
      </span>{/if}
    {#if request && simulator.isOutdated(request.play)}<span class="warn">The rules have changed since.</span>{/if}
  </p>
  {#if changes.length > 0 && !tuner.isInEditor}
    <button onclick={() => tuner.take()}>{tuner.isEditedSince ? "Replace the edits with it" : "Use it"}</button>
  {/if}
</div>

<style>
  .result {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 8px 28px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }

  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: 1px 0 1px 18px;
    font-weight: 400;
    text-align: right;
  }

  tbody th {
    padding-left: 0;
    text-align: left;
  }

  thead th {
    color: var(--muted);
    font-size: 12px;
  }

  ul {
    flex: 1 1 280px;
    /* Half a line shows that there is more. */
    max-height: 6.5lh;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }

  .ending {
    min-height: var(--control);
  }
</style>
