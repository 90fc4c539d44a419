<script lang="ts">
  import GitFork from "@lucide/svelte/icons/git-fork";
  import { getStudio } from "../../app/studio.svelte.ts";

  const studio = getStudio();
  const parent = $derived(studio.replay.header.parent);
  const id = $derived(studio.library.kept.find((record) => record.id === parent?.id)?.id);
</script>

{#if parent}
  <div class="row muted">
    <GitFork />
    <span class="grow ellipsis" title={parent.title}>Forked from “{parent.title ?? "a replay"}”</span>
    {#if id}
      <button class="link" aria-label="Open the parent" onclick={() => studio.desk.openById(id, parent.seq)}>
        Open
      </button>
      <button class="link" aria-label="Compare with the parent" onclick={() => studio.comparison.withParent()}>
        Compare
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    padding: 7px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--raised);
    font-size: 12px;
  }
</style>
