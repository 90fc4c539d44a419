<!-- What the open replay can be compared with, as buttons under headings. -->
<script lang="ts">
  import { presets } from "../../../engine/config/presets.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { detailsOf, nameOf } from "../../storage/database.ts";

  const studio = getStudio();
  const { comparison, library } = studio;
  const others = $derived(library.kept.filter(({ id }) => id !== studio.desk.file.id));
  const uid = $props.id();
</script>

<h3>A rerun of its commands under</h3>
<button onclick={() => comparison.rerun(studio.config, "today's rules")}>Today's rules</button>
{#each Object.values(presets) as config (config.name)}
  <button onclick={() => comparison.rerun(config)}>The {config.name} preset</button>
{/each}
{#each library.configs.items as { name, value } (name)}
  <button onclick={() => comparison.rerun(value, name)}>{name}</button>
{/each}
<button onclick={() => (studio.screen.view = "Config")}>An edited config…</button>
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
      <small id="{uid}-{at}" class="muted ellipsis">{detailsOf(record)}</small>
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
