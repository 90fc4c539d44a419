<script lang="ts">
  import { displayNameOf, keyOf, type Discovery } from "../../../engine/wand/for-studio.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { discoveryEmblem } from "./art.ts";
  import EmblemIcon from "./EmblemIcon.svelte";
  import { goToFind } from "../../models/replays/journal-actions.ts";

  /** `all` holds those found and those not. */
  const { title, all, columns }: { title: string; all: readonly Discovery[]; columns: number } = $props();
  const studio = getStudio();

  const finds = $derived(new Map(studio.journal.finds.map((find) => [keyOf(find.discovery), find])));
  const found = $derived(all.filter((discovery) => finds.has(keyOf(discovery))).length);
</script>

<div class="section">
  <h3>{title} · {found} of {all.length}</h3>
  <ul aria-label={title} style:--columns={columns}>
    {#each all as discovery (keyOf(discovery))}
      {const find = $derived(finds.get(keyOf(discovery)))}
      {const emblem = $derived(discoveryEmblem(discovery))}
      <li>
        {#if find}
          <button class="tile" title="Go to its moment" onclick={() => goToFind(studio, find)}>
            <EmblemIcon {...emblem} size={22} />{displayNameOf(discovery)}
          </button>
        {:else}
          <div class="tile silhouette" role="img" aria-label="Undiscovered">
            <EmblemIcon {...emblem} colour="var(--line-strong)" size={22} />?
          </div>
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 5px;
    list-style: none;
  }

  .tile {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    width: 100%;
    height: 100%;
    min-height: 52px;
    padding: 4px 2px;
    font-size: 11px;
    line-height: 1.15;
    white-space: normal;
  }

  button {
    border-color: var(--line-strong);
  }

  .silhouette {
    border-radius: var(--radius);
    background: var(--backdrop);
    color: var(--faint);
  }
</style>
