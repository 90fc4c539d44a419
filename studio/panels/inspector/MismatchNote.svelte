<script lang="ts">
  import type { Mismatch } from "../../../engine/log/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";

  const { mismatch }: { mismatch: Mismatch } = $props();
  const studio = getStudio();
</script>

<section class="section" aria-label="First difference">
  <h3 class="warn">The first difference from this engine</h3>
  {#if mismatch.refusal}
    <p>Today's rules refuse this command: {mismatch.refusal}</p>
  {:else if mismatch.expected}
    <p>
      Today's rules give <span class="mono">{mismatch.expected.type}</span> here: {studio.now.vocabulary.describe(
        mismatch.expected,
      )}.
    </p>
  {:else}
    <p>Under today's rules, the round has ended by here.</p>
  {/if}
  {#if !studio.watchOnly}
    <button class="link" onclick={() => studio.comparison.rerun(studio.config, "today's rules")}>
      Rerun it on today's rules, side by side
    </button>
  {/if}
</section>

<style>
  section {
    background: #2a200f;
  }
</style>
