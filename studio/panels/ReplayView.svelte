<script lang="ts">
  import { innerHeight, innerWidth } from "svelte/reactivity/window";
  import { getStudio } from "../app/studio.svelte.ts";
  import Splitter from "../ui/Splitter.svelte";
  import Stage from "./controls/Stage.svelte";
  import EventsPanel from "./events/EventsPanel.svelte";
  import Inspector from "./inspector/Inspector.svelte";
  import { TRACK_HEIGHT } from "./timeline/lanes.ts";
  import LoopAndCues from "./timeline/LoopAndCues.svelte";
  import TimelinePanel from "./timeline/TimelinePanel.svelte";
  import Transport from "./transport/Transport.svelte";

  const { keyframing, screen } = getStudio();
  const roomy = (innerWidth.current ?? 0) >= 1500;
  const fitting = {
    list: roomy ? 360 : 300,
    inspector: roomy ? 350 : 316,
    dock: (innerHeight.current ?? 0) >= 860 ? 262 : 202,
  };
  const sizes = $derived(screen.sizes ?? fitting);
  /** Open tracks of keys get room of their own, so that no lane is squeezed or pushed out. */
  const dock = $derived(sizes.dock + keyframing.open.length * TRACK_HEIGHT);
  const resize = (change: Partial<typeof fitting>): void => void (screen.sizes = { ...sizes, ...change });
</script>

<div class="top">
  {#if screen.shows("event list")}
    <div class="panel list" data-notices style:--size="{sizes.list}px"><EventsPanel /></div>
    <Splitter
      label="Width of the event list"
      panel="left"
      size={sizes.list}
      onresize={(list) => resize({ list })}
      min={220}
      max={640}
    />
  {/if}
  <div class="stage"><Stage /></div>
  {#if screen.shows("inspector")}
    <Splitter
      label="Width of the inspector"
      panel="right"
      size={sizes.inspector}
      onresize={(inspector) => resize({ inspector })}
      min={300}
      max={640}
    />
    <div class="panel inspector" data-notices style:--size="{sizes.inspector}px"><Inspector /></div>
  {/if}
</div>
{#if screen.shows("timeline")}
  <Splitter
    label="Height of the timeline"
    panel="below"
    size={sizes.dock}
    onresize={(dock) => resize({ dock })}
    min={44}
    max={520}
  />
{/if}
<div class="panel dock" style:--size={screen.shows("timeline") ? `${dock}px` : "auto"}>
  <Transport><LoopAndCues /></Transport>
  {#if screen.shows("timeline")}<TimelinePanel />{/if}
</div>

<style>
  .top {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .panel {
    display: flex;
    flex: 0 0 var(--size);
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    background: var(--panel);
    /* Each panel is painted apart, so a frame of play repaints only those that it changes. */
    contain: content;
  }

  .dock {
    overflow: hidden;
  }

  .stage {
    display: flex;
    flex: 1;
    min-width: 0;
    contain: content;
  }

  /* On a phone: the game, its transport, the event with its notes, the list, and the timeline last. */
  @media (width < 900px) {
    .top,
    .panel.dock {
      display: contents;
    }

    .stage {
      flex: none;
      order: -3;
    }

    .panel {
      flex: none;
      border-top: 1px solid var(--line);
    }

    .dock > :global(*) {
      border-top: 1px solid var(--line);
      background: var(--panel);
    }

    .dock > :global(:first-child) {
      order: -2;
    }

    .inspector {
      order: -1;
    }

    .inspector,
    .list {
      height: 340px;
    }
  }
</style>
