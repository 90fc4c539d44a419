<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { getStudio } from "../../app/studio.svelte.ts";
  import type { View } from "../../models/screen.svelte.ts";
  import AnimationExports from "../export/AnimationExports.svelte";
  import Menu from "../../ui/Menu.svelte";
  import Tabs from "../../ui/Tabs.svelte";
  import ImportButton from "../share/ImportButton.svelte";
  import LogExports from "../share/LogExports.svelte";
  import StatusBadges from "./StatusBadges.svelte";

  const { views }: { views: readonly View[] } = $props();
  const studio = getStudio();
</script>

<header>
  <div class="row side">
    <h1>Arcana</h1>
    {#if studio.watchOnly}
      <strong class="ellipsis">{studio.desk.file.name}</strong>
    {:else}
      <button
        class="name"
        title="Open the library"
        aria-haspopup="dialog"
        onclick={() => (studio.screen.dialog = "library")}
      >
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
    {#if !studio.watchOnly}<ImportButton />{/if}
    <Menu label="Export">
      <LogExports />
      <hr />
      <AnimationExports />
    </Menu>
    {#if !studio.watchOnly}<button class="primary" onclick={() => (studio.screen.dialog = "share")}>Share</button>{/if}
    <button
      class="icon"
      aria-label="Keys and settings"
      title="Keys and settings"
      onclick={() => (studio.screen.dialog = "keys")}
    >
      ?
    </button>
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

  .name {
    min-width: 80px;
    max-width: 280px;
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
