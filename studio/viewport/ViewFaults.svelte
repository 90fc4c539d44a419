<!-- What has failed in the game's view. The frame behind it goes on, in the stock look. -->
<script lang="ts">
  import type { Look } from "../../engine/view/index.ts";

  const { look }: { look: Look } = $props();

  let faults = $derived(look.faults);
  $effect(() => look.onFault(() => (faults = look.faults)));
</script>

{#if faults.length > 0}
  <div role="alert">
    {#each faults as { part, message, stack } (part)}
      <details>
        <summary>In the view, {part} failed, and the stock look stands in: {message}</summary>
        <pre>{stack}</pre>
      </details>
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 6px 6px auto;
    max-height: 60%;
    padding: 4px 10px;
    overflow: auto;
    border: 1px solid #ff8f85;
    border-radius: 6px;
    background: #150e20;
    color: #ffd3ce;
  }

  summary {
    cursor: pointer;
  }

  pre {
    margin: 4px 0;
    font-size: 11px;
    white-space: pre-wrap;
  }
</style>
