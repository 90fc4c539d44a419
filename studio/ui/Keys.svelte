<script lang="ts">
  import { nameOfKey } from "./key-names.ts";

  const { keys = [] }: { keys?: readonly string[] | undefined } = $props();
</script>

<span>
  {#each keys as key (key)}<kbd>{nameOfKey(key)}</kbd>{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 4px;
  }

  kbd {
    min-width: 22px;
    padding: 0 6px;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    background: var(--raised);
    color: var(--text);
    font: 600 11px/18px var(--sans);
    text-align: center;
    white-space: nowrap;
  }
</style>
