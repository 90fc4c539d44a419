<!-- An event's fields. Each entry of a list of groups gets a line of its own. -->
<script lang="ts">
  import type { Fields } from "../../../engine/declare/index.ts";
  import FieldList from "./FieldList.svelte";
  import { valueText } from "./value-text.ts";

  const { fields, values }: { fields: Fields; values: object } = $props();
</script>

<dl class="mono">
  {#each Object.entries(values) as [key, value], place (place)}
    {const field = $derived(fields[key])}
    <dt class="muted">{key}</dt>
    <dd>
      {#if field?.fields && value}
        <FieldList fields={field.fields} values={value} />
      {:else if field?.kind === "list" && field.of?.kind === "object" && value?.length}
        {#each value as entry, at (at)}<p>{valueText(entry)}</p>{/each}
      {:else}
        {valueText(value)}
      {/if}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: 1px 12px;
  }

  p {
    padding-left: 1ch;
    text-indent: -1ch;
  }
</style>
