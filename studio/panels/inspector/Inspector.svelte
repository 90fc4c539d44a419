<script lang="ts">
  import type { Component } from "svelte";
  import { INSPECTOR_TABS, type InspectorTab } from "../../models/debugging/inspection.svelte.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Tabs from "../../ui/Tabs.svelte";
  import CueTab from "../timeline/CueTab.svelte";
  import DrawsTab from "./DrawsTab.svelte";
  import EventTab from "./EventTab.svelte";
  import NotesTab from "./NotesTab.svelte";
  import ParentLine from "./ParentLine.svelte";
  import StateTab from "./StateTab.svelte";
  import WhyTab from "./WhyTab.svelte";

  const { inspection } = getStudio();
  const TABS: Record<InspectorTab, Component> = {
    Event: EventTab,
    Why: WhyTab,
    Draws: DrawsTab,
    State: StateTab,
    Cue: CueTab,
    Notes: NotesTab,
  };
  const Tab = $derived(TABS[inspection.tab]);
</script>

<aside aria-label="Inspector">
  <div class="tabs">
    <Tabs label="Inspector" names={INSPECTOR_TABS} bind:selected={inspection.tab} />
  </div>
  <ParentLine />
  <div
    class="body"
    role="tabpanel"
    aria-label={inspection.tab}
    tabindex="0"
    onpointerleave={() => (inspection.highlight = [])}
  >
    <Tab />
  </div>
</aside>

<style>
  aside {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .tabs {
    --tab-padding: 6px;
    padding: 10px 6px 9px;
    border-bottom: 1px solid var(--line);
  }

  .body {
    flex: 1;
    overflow-y: auto;
    outline-offset: -2px;
  }
</style>
