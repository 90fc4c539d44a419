<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import Menu from "../../ui/Menu.svelte";
  import Progress from "../../ui/Progress.svelte";
  import Transport from "../transport/Transport.svelte";
  import AlignedEvents from "./AlignedEvents.svelte";
  import Choices from "./Choices.svelte";
  import Differences from "./Differences.svelte";
  import SideBySide from "./SideBySide.svelte";

  const studio = getStudio();
  const { comparison } = studio;
  const result = $derived(comparison.result);

  $effect(() => void comparison.update());
</script>

{#snippet progress()}
  <Progress label="Comparing" value={comparison.task.progress ?? 0} oncancel={() => comparison.close()} />
{/snippet}

{#if result}
  <div class="top">
    <div class="pane" data-notices>
      <aside aria-label="Differences">
        <div class="section actions">
          <Menu label="Compare with"><Choices /></Menu>
          {#if result.departures && !comparison.stale}
            <button onclick={() => studio.desk.add(result.replay, result.name, comparison.moment?.seq)}>
              Keep the rerun
            </button>
          {/if}
        </div>
        {#if comparison.stale}<div class="section">{@render progress()}</div>{:else}<Differences {result} />{/if}
      </aside>
    </div>
    <div class="sides">
      <SideBySide {result} />
      {#if !comparison.stale}<AlignedEvents {result} />{/if}
    </div>
  </div>
  <div class="dock"><Transport /></div>
{:else}
  <div class="start stack">
    <h2>Compare “{studio.desk.file.name}”</h2>
    {#if comparison.stale}
      {@render progress()}
    {:else}
      <p class="muted">
        See it beside another replay, or beside itself under other rules, and find where they first part.
      </p>
      <div class="choices"><Choices /></div>
    {/if}
  </div>
{/if}

<style>
  .top {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .pane {
    display: flex;
    flex: 0 0 330px;
    flex-direction: column;
    min-width: 0;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }

  aside {
    flex: 1;
    overflow-y: auto;
  }

  .actions {
    flex-direction: row;
  }

  .sides {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 3fr) minmax(0, 2fr) / 100%;
    min-width: 0;
  }

  .dock {
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  .start {
    width: min(560px, 100% - 32px);
    margin: 10vh auto 24px;
    overflow-y: auto;
    padding: 4px;
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .choices :global(h3) {
    width: 100%;
    margin-top: 18px;
  }

  @media (width < 900px) {
    .top {
      flex-direction: column;
    }

    .sides {
      grid-template-rows: 50vw 300px;
    }
  }
</style>
