<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import Viewport from "../../viewport/Viewport.svelte";
  import JokerRack from "../wand/JokerRack.svelte";
  import FoldButton from "./FoldButton.svelte";
  import ForceBar from "./ForceBar.svelte";
  import SpinBar from "./SpinBar.svelte";

  const studio = getStudio();
  const { inspection, now, settings } = studio;
</script>

<section aria-label="Game">
  <div class="head">
    <div class="overlays" role="group" aria-label="Overlays">
      {#each now.look.overlays as { id, label } (id)}
        <button aria-pressed={inspection.overlays.includes(id)} onclick={() => inspection.toggleOverlay(id)}>
          {label}
        </button>
      {/each}
    </div>
    <FoldButton />
  </div>
  <div class="table">
    <JokerRack />
    <div class="viewport">
      <Viewport
        moment={now.moment}
        look={now.look}
        overlays={inspection.overlays}
        highlight={inspection.highlight}
        selected={inspection.selected}
        art={studio.gallery.art}
        renderer={settings.renderer}
        onhover={(cell) => (inspection.hovered = cell)}
        onpick={(cell) => inspection.pick(cell)}
      />
      {#if now.position === 0 && !now.playing && now.replay.length > 0}
        <p class="hint">Press Play to watch this replay</p>
      {/if}
    </div>
  </div>
  <SpinBar />
  {#if !studio.watchOnly && studio.screen.shows("force bar")}<div class="forcing"><ForceBar /></div>{/if}
</section>

<style>
  section {
    container-type: inline-size;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .head {
    display: flex;
    flex: none;
    align-items: center;
    padding-right: 6px;
  }

  .overlays {
    display: flex;
    flex: 1;
    gap: 6px;
    padding: 4px 12px 2px;
    overflow-x: auto;
  }

  .overlays button {
    min-height: 24px;
    border-radius: 12px;
    background: none;
    color: var(--muted);
    font-size: 12px;
  }

  .overlays button[aria-pressed="true"] {
    border-color: #8465e0;
    background: var(--selection);
    color: var(--text);
    font-weight: 500;
  }

  .table {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .viewport {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: hidden;
  }

  .hint {
    position: absolute;
    top: 50%;
    left: 50%;
    padding: 6px 14px;
    border: 1px solid var(--line-strong);
    border-radius: 16px;
    background: var(--panel);
    white-space: nowrap;
    translate: -50% -50%;
    pointer-events: none;
  }

  @media (width < 900px) {
    .table {
      flex: none;
      height: min(68vw, 70dvh);
    }
  }

  /* A phone is for watching, and the force bar would push Play off its screen. */
  @media (width < 600px) and (pointer: coarse) {
    .forcing {
      display: none;
    }
  }

  /* On its side, it has room for the game and the transport only. */
  @media (width < 900px) and (height < 500px) {
    .table {
      height: calc(100dvh - 100px);
    }

    .head {
      order: 1;
      padding-bottom: 8px;
    }
  }
</style>
