<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { getStudio } from "../../app/studio.svelte.ts";
  import ForcePicker from "./ForcePicker.svelte";
  import RoundFields from "./RoundFields.svelte";

  const { dealer, games, live, now } = getStudio();
  /** Whose next spin it forces. */
  const target = $derived(live.current ? live.force : dealer);
</script>

<div class="bar">
  <div class="row force" role="group" aria-label="Force">
    {#if !target}
      <p class="muted">
        {live.current?.info.kind === "file" ? "A log that is followed is only watched." : "No client is left to force."}
      </p>
    {:else if games.current}
      {#key target}<ForcePicker picks={target.picks} look={now.look} />{/key}
    {:else}
      <p class="muted">{games.lacking}</p>
    {/if}
    {#if target && target.picks.controls.length > 0}
      <div class="stack options">
        <label class="row muted" title="Force every round, not only the next">
          <input type="checkbox" bind:checked={target.keepForce} />Keep on
        </label>
        <button
          class="quiet"
          aria-label="Clear the force"
          disabled={!target.force && !target.picks.fault}
          onclick={() => target.clearForce()}
        >
          <X />Clear
        </button>
      </div>
    {/if}
  </div>
  <RoundFields />
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
    padding: 4px 10px 4px 6px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  /* Whether the bar wraps goes by this basis alone, whatever the game offers. */
  .force {
    flex: 1 1 340px;
    gap: 6px;
    min-width: 0;
    min-height: 53px;
  }

  p {
    padding-left: 6px;
    font-size: 12px;
    line-height: 15px;
    overflow-wrap: anywhere;
  }

  .options {
    flex: none;
    gap: 0;
    font-size: 12px;
    white-space: nowrap;
  }

  .options label,
  .options button {
    justify-content: flex-start;
    gap: 5px;
    min-height: 24px;
    padding: 0 2px;
  }

  .options button {
    gap: 3px;
    border: 0;
  }
</style>
