<script lang="ts">
  import type { Component } from "svelte";
  import { messageOf } from "../engine/input/index.ts";
  import { listenToKeys } from "./app/keys.ts";
  import { setStudio, type Studio } from "./app/studio.svelte.ts";
  import type { DialogName, View } from "./models/screen.svelte.ts";
  import MarkersDialog from "./panels/export/MarkersDialog.svelte";
  import MediaDialog from "./panels/export/MediaDialog.svelte";
  import BooksView from "./panels/books/BooksView.svelte";
  import CompareView from "./panels/compare/CompareView.svelte";
  import ConfigView from "./panels/config/ConfigView.svelte";
  import GamePicker from "./panels/frame/GamePicker.svelte";
  import KeysDialog from "./panels/frame/KeysDialog.svelte";
  import NoticeStack from "./panels/frame/NoticeStack.svelte";
  import Palette from "./panels/frame/Palette.svelte";
  import ProjectFault from "./panels/frame/ProjectFault.svelte";
  import TopBar from "./panels/frame/TopBar.svelte";
  import PaintDialog from "./panels/inspector/PaintDialog.svelte";
  import CheckDialog from "./panels/library/CheckDialog.svelte";
  import LibraryDialog from "./panels/library/LibraryDialog.svelte";
  import RescueDialog from "./panels/library/RescueDialog.svelte";
  import StorageBanner from "./panels/library/StorageBanner.svelte";
  import ReplayView from "./panels/ReplayView.svelte";
  import SimulateView from "./panels/simulate/SimulateView.svelte";
  import Inbox from "./panels/share/Inbox.svelte";
  import ShareDialog from "./panels/share/ShareDialog.svelte";
  import ArtDialog from "./panels/assets/ArtDialog.svelte";
  import ArtDrop from "./panels/assets/ArtDrop.svelte";
  import SheetsDialog from "./panels/timeline/SheetsDialog.svelte";
  import WandView from "./panels/wand/WandView.svelte";
  import { setDrafts } from "./ui/draft.svelte.ts";
  import { pressOnce } from "./ui/presses.ts";

  /** `ready` resolves once the first replay is open. */
  const { studio, ready }: { studio: Studio; ready: Promise<void> } = $props();
  // svelte-ignore state_referenced_locally
  setDrafts(setStudio(studio).drafts);

  const VIEWS: Record<View, Component> = {
    Replay: ReplayView,
    Compare: CompareView,
    Simulate: SimulateView,
    Config: ConfigView,
    Wand: WandView,
    Books: BooksView,
  };
  const DIALOGS: Record<DialogName, Component<{ onclose: () => void }>> = {
    art: ArtDialog,
    check: CheckDialog,
    cues: SheetsDialog,
    games: GamePicker,
    keys: KeysDialog,
    library: LibraryDialog,
    markers: MarkersDialog,
    media: MediaDialog,
    paint: PaintDialog,
    palette: Palette,
    rescue: RescueDialog,
    share: ShareDialog,
    "share-range": ShareDialog,
  };

  const views = $derived(studio.views);
  $effect.pre(() => {
    if (!views.includes(studio.screen.view)) studio.screen.view = "Replay";
  });

  const CurrentView = $derived(VIEWS[studio.screen.view]);

  function onbeforeunload(event: BeforeUnloadEvent): void {
    if (studio.library.unsaved.length > 0 && !studio.watchOnly) event.preventDefault();
  }
</script>

<svelte:window {onbeforeunload} {@attach pressOnce} {@attach () => listenToKeys(studio)} />
<svelte:head><title>{studio.desk.file.name} · Arcana</title></svelte:head>

<div class="app">
  {#await ready}
    <p class="waiting muted" role="status">Opening the library…</p>
  {:then}
    <TopBar {views} />
    <StorageBanner />
    <ProjectFault />
    <ArtDrop />
    <main>
      <svelte:boundary onerror={(error) => console.error(error)}>
        <CurrentView />
        {#snippet failed(error, reset)}
          <div class="waiting stack" role="alert">
            <p>This view failed, and the replay is unharmed: {messageOf(error)}</p>
            <button onclick={reset}>Try again</button>
          </div>
        {/snippet}
      </svelte:boundary>
    </main>
    <!-- A dialog whose work ends late must close no other. -->
    {#each studio.screen.dialog ? [studio.screen.dialog] : [] as name (name)}
      {const Dialog = DIALOGS[name]}
      <Dialog onclose={() => studio.screen.dialog === name && (studio.screen.dialog = undefined)} />
    {/each}
  {/await}
  {#if !studio.watchOnly}<Inbox />{/if}
  <NoticeStack />
</div>

<style>
  .app,
  main {
    display: flex;
    flex-direction: column;
  }

  .app {
    height: 100dvh;
  }

  main {
    flex: 1;
    min-height: 0;
  }

  .waiting {
    align-items: center;
    margin: auto;
  }

  @media (width < 900px) {
    .app {
      height: auto;
      min-height: 100dvh;
    }
  }
</style>
