<script lang="ts">
  import {
    catalogueOf,
    displayNameOf,
    keyOf,
    KIND_NAMES,
    mergeDiscoveries,
    type WandRules,
  } from "../../../engine/wand/for-studio.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { discoveryEmblem } from "./art.ts";
  import EmblemIcon from "./EmblemIcon.svelte";
  import FindTiles from "./FindTiles.svelte";
  import { goToFind, pickJournal, saveJournal } from "../../models/replays/journal-actions.ts";

  const RECENT = 5;
  const KINDS = ["spell_type", "tag_pattern", "tag_threshold"] as const;

  const { rules }: { rules: WandRules } = $props();
  const studio = getStudio();
  const { journal, notices } = studio;

  const everything = $derived(mergeDiscoveries(catalogueOf(rules), journal.discoveries));
  const found = $derived(journal.finds.length);
</script>

<div class="section">
  <div class="row">
    <h2 class="grow">Journal</h2>
    <button aria-label="Save the journal" disabled={found === 0} onclick={() => saveJournal(studio.journal)}>
      Save
    </button>
    <button aria-label="Load a journal" onclick={() => notices.attempt(() => pickJournal(studio))}>Load</button>
  </div>
  <div class="row">
    <progress class="grow" aria-label="Completion" value={found} max={everything.length}></progress>
    <span class="muted">{found} of {everything.length} · {Math.floor((100 * found) / everything.length)}%</span>
  </div>
  {#each journal.damaged as damage (damage.name)}
    <p class="bad" role="alert">
      {damage.message}
      <button class="link" onclick={() => journal.removeDamaged(damage)}>Remove it</button>
    </p>
  {/each}
</div>
<div class="section">
  <h3>Recent finds</h3>
  {#if found === 0}
    <p class="muted">Nothing yet. Add three cards that share a tag, or win a spin.</p>
  {:else}
    <ol aria-label="Recent finds">
      {#each journal.finds.slice(-RECENT).reverse() as find (keyOf(find.discovery))}
        <li>
          <button class="quiet" title="Go to its moment" onclick={() => goToFind(studio, find)}>
            <EmblemIcon {...discoveryEmblem(find.discovery)} />
            <span class="grow ellipsis name">{displayNameOf(find.discovery)}</span>
            <small>{KIND_NAMES[find.discovery.kind]}</small>
          </button>
        </li>
      {/each}
    </ol>
  {/if}
</div>
{#each KINDS as kind (kind)}
  {const all = $derived(everything.filter((discovery) => discovery.kind === kind))}
  {#if all.length > 0}<FindTiles title="{KIND_NAMES[kind]}s" {all} columns={kind === "tag_threshold" ? 4 : 3} />{/if}
{/each}

<style>
  ol {
    margin: -2px -6px;
    list-style: none;
  }

  li button {
    display: flex;
    gap: 8px;
    width: 100%;
    min-height: 26px;
    padding: 0 6px;
    text-align: left;
  }

  .name {
    color: var(--text);
  }

  small {
    font-size: 11px;
  }
</style>
