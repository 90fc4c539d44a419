<script lang="ts">
  import FastForward from "@lucide/svelte/icons/fast-forward";
  import Rewind from "@lucide/svelte/icons/rewind";
  import X from "@lucide/svelte/icons/x";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Progress from "../../ui/Progress.svelte";

  const { inspection } = getStudio();
</script>

{#if inspection.breakpoints.length > 0}
  <section aria-label="Breakpoints">
    <div class="row">
      <h3 class="grow">Breakpoints</h3>
      <button
        class="icon"
        data-repeats
        aria-label="Run back to a breakpoint"
        title="Run back (Shift B)"
        onclick={() => inspection.runToBreakpoint(-1)}
      >
        <Rewind />
      </button>
      <button
        class="icon"
        data-repeats
        aria-label="Run on to a breakpoint"
        title="Run on (B)"
        onclick={() => inspection.runToBreakpoint(1)}
      >
        <FastForward />
      </button>
    </div>
    {#if inspection.search.progress !== undefined}
      <Progress label="Searching" value={inspection.search.progress} oncancel={() => inspection.search.cancel()} />
    {/if}
    <ul>
      {#each inspection.breakpoints as breakpoint (breakpoint.label)}
        <li class="row">
          <label class="row grow" title={breakpoint.label}>
            <input
              type="checkbox"
              checked={breakpoint.enabled}
              onchange={({ currentTarget }) => inspection.setEnabled(breakpoint, currentTarget.checked)}
            />
            <span class="mono ellipsis">{breakpoint.label}</span>
          </label>
          <button
            class="quiet icon"
            aria-label="Remove {breakpoint.label}"
            onclick={() => inspection.remove(breakpoint)}
          >
            <X />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
    padding: 8px 10px 6px 12px;
    border-top: 1px solid var(--line);
  }

  ul {
    max-height: 112px;
    overflow-y: auto;
  }

  input {
    accent-color: #f05a5a;
  }
</style>
