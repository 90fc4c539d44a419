<!-- What the open replay can be compared with, as buttons under headings. -->
<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import { nameOf } from "../../storage/database.ts";
  import { detailsOf } from "../library/details.ts";

  const studio = getStudio();
  const { comparison, games, library } = studio;
  const others = $derived(library.kept.filter(({ id }) => id !== studio.desk.file.id));
  const uid = $props.id();
</script>

<h3>A rerun of its commands under</h3>
{#if games.current}
  <button onclick={() => comparison.rerunToday()}>Today's rules</button>
  {#each Object.entries(games.current.presets) as [key, config] (key)}
    <button onclick={() => comparison.rerun(config)}>The {config.name} preset</button>
  {/each}
  {#each library.configsOf(games.current.id).items as { name, value } (name)}
    <button onclick={() => comparison.rerun(value, name)}>{name}</button>
  {/each}
  <button onclick={() => (studio.screen.view = "Config")}>An edited config…</button>
{:else}
  <p class="muted">{games.lacking}</p>
{/if}
{#if others.length > 0}
  <h3>Another replay</h3>
  {#each others as record, at (record.id)}
    <button
      class="replay"
      aria-label={nameOf(record)}
      aria-describedby="{uid}-{at}"
      onclick={() => comparison.withReplay(record.id)}
    >
      <span class="ellipsis">{nameOf(record)}</span>
      <small id="{uid}-{at}" class="muted ellipsis">{detailsOf(record, library.kept)}</small>
    </button>
  {/each}
{/if}

<style>
  button {
    max-width: 420px;
  }

  .replay {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    width: 100%;
    max-width: 560px;
    height: auto;
    padding-block: 5px;
    text-align: left;
  }
</style>
