<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Menu from "../../ui/Menu.svelte";
  import Viewport from "../../viewport/Viewport.svelte";
  import JokerRack from "../wand/JokerRack.svelte";
  import FoldButton from "./FoldButton.svelte";
  import ForceBar from "./ForceBar.svelte";
  import SpinBar from "./SpinBar.svelte";

  const studio = getStudio();
  const { inspection, now, settings } = studio;
</script>

<section aria-label="Game">
  <div class="table" style:--bars={studio.watchOnly ? "100px" : "124px"}>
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
      <div class="corner overlays" role="group" aria-label="Overlays">
        <Menu label="Overlays">
          {#each now.look.overlays as { id, label } (id)}
            {const on = $derived(inspection.overlays.includes(id))}
            <button aria-pressed={on} onclick={() => inspection.toggleOverlay(id)}>
              <Check opacity={on ? 1 : 0} />{label}
            </button>
          {/each}
        </Menu>
      </div>
      <div class="corner fold"><FoldButton /></div>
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

  /* The picture's top corners are empty, so these take none of its room. */
  .corner {
    position: absolute;
    top: 6px;
  }

  .fold {
    right: 6px;
  }

  .overlays {
    left: 6px;
  }

  .overlays > :global(button) {
    min-height: 24px;
    padding-inline: 8px 4px;
    background: none;
    color: var(--muted);
    font-size: 12px;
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
      height: calc(100dvh - var(--bars));
    }
  }
</style>
