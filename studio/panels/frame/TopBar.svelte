<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Search from "@lucide/svelte/icons/search";
  import { does } from "../../app/actions/button.ts";
  import { ACTIONS } from "../../app/actions/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import type { View } from "../../models/screen.svelte.ts";
  import Keys from "../../ui/Keys.svelte";
  import Tabs from "../../ui/Tabs.svelte";
  import ExportMenu from "./ExportMenu.svelte";
  import StatusBadges from "./StatusBadges.svelte";

  const { views }: { views: readonly View[] } = $props();
  const studio = getStudio();
</script>

<header>
  <div class="row side">
    {#if studio.watchOnly}
      <h1>Arcana</h1>
      <strong class="ellipsis">{studio.desk.file.name}</strong>
    {:else}
      <h1>
        <button class="quiet game" aria-haspopup="dialog" {...does(studio, "pickGame")}>
          <span class="visually-hidden">Game:</span>
          <span class="ellipsis">{studio.now.vocabulary.manifest.title}</span>
          <ChevronDown />
        </button>
      </h1>
      <button class="name" aria-haspopup="dialog" {...does(studio, "library")}>
        <span class="visually-hidden">Library:</span>
        <span class="ellipsis">{studio.desk.file.name}</span>
        <ChevronDown />
      </button>
    {/if}
    <StatusBadges />
  </div>
  {#if !studio.watchOnly}
    <nav aria-label="Views"><Tabs label="Views" names={views} bind:selected={studio.screen.view} /></nav>
  {/if}
  <div class="row side end">
    <button class="quiet find" aria-label="Find an action" aria-haspopup="dialog" {...does(studio, "palette")}>
      <Search /><Keys keys={ACTIONS.palette.keys} />
    </button>
    {#if !studio.watchOnly}<button {...does(studio, "import")}>Import</button>{/if}
    <ExportMenu />
    {#if !studio.watchOnly}<button class="primary" {...does(studio, "share")}>Share</button>{/if}
    <button class="icon" aria-label="Keys and settings" {...does(studio, "keys")}>?</button>
  </div>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 8px 16px;
    min-height: 48px;
    padding: 6px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  .side {
    flex: 1.3 1 0;
    gap: 12px;
    min-width: 0;
  }

  .end {
    flex-grow: 1;
    justify-content: flex-end;
    gap: 8px;
    min-width: max-content;
  }

  h1 {
    color: var(--gold);
    font: 700 19px var(--display);
    letter-spacing: 0.09em;
    text-transform: uppercase;
  }

  h1 .game {
    gap: 3px;
    max-width: 210px;
    margin-inline: -6px;
    padding-inline: 6px 4px;
    color: inherit;
    letter-spacing: inherit;
    text-transform: inherit;
  }

  .find {
    padding-inline: 6px;
  }

  .name {
    min-width: 80px;
    max-width: 280px;
  }

  @media (width < 1440px) {
    header,
    .side {
      column-gap: 8px;
    }

    h1 {
      font-size: 17px;
      letter-spacing: 0.05em;
    }

    .side:not(.end) {
      flex-grow: 2;
    }

    .find > :global(span) {
      display: none;
    }
  }

  @media (width < 900px) {
    header {
      flex-wrap: wrap;
    }

    .side:first-child {
      flex-basis: 45%;
      flex-wrap: wrap;
      row-gap: 2px;
    }

    /* A long title is cut short beside the name, where it would take a third line. */
    strong {
      flex: 1 1 80px;
      max-width: max-content;
    }

    header:has(nav) .side:first-child {
      flex-basis: 75%;
    }
  }
</style>
