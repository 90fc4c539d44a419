<script lang="ts">
  import type { SvelteSet } from "svelte/reactivity";
  import StateNode from "./StateNode.svelte";
  import { valueText } from "./value-text.ts";

  interface Props {
    name: string;
    path: string;
    value: unknown;
    /** What it was before the current event. */
    before: unknown;
    /** The paths that are unfolded. They stay so as the playhead moves. */
    unfolded: SvelteSet<string>;
  }

  const { name, path, value, before, unfolded }: Props = $props();
  const children = $derived(typeof value === "object" && value !== null ? Object.entries(value) : []);
  const changed = $derived(value !== before && JSON.stringify(value) !== JSON.stringify(before));
</script>

{#snippet line()}
  <span class={{ changed }}>{name}</span>{#if changed}<span class="changed" title="Changed by this event">*</span>{/if}
  <span class={{ muted: children.length > 0 }}>
    {children.length > 0 && unfolded.has(path) ? "" : valueText(value).slice(0, 120)}
  </span>
{/snippet}

{#if children.length === 0}
  <p class="ellipsis">{@render line()}</p>
{:else}
  <details bind:open={() => unfolded.has(path), (open) => (open ? unfolded.add(path) : unfolded.delete(path))}>
    <summary class="ellipsis">{@render line()}</summary>
    {#if unfolded.has(path)}
      <div>
        {#each children as [key, child] (key)}
          <StateNode
            name={key}
            path="{path}.{key}"
            value={child}
            before={(before as Record<string, unknown> | null)?.[key]}
            {unfolded}
          />
        {/each}
      </div>
    {/if}
  </details>
{/if}

<style>
  p {
    padding-left: 13px;
  }

  p,
  summary {
    line-height: 24px;
  }

  summary {
    cursor: pointer;
  }

  span:first-child {
    color: var(--accent);
  }

  span.changed {
    color: var(--gold);
  }

  div {
    margin-left: 4px;
    padding-left: 9px;
    border-left: 1px solid var(--line);
  }
</style>
