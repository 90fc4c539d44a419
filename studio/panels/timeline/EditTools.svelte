<script lang="ts">
  import Magnet from "@lucide/svelte/icons/magnet";
  import Redo2 from "@lucide/svelte/icons/redo-2";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { FRAME_RATES } from "../../models/timing/retiming.svelte.ts";

  const studio = getStudio();
  const { now, player, retiming } = studio;
</script>

<div class="row" role="group" aria-label="Editing">
  <button class="quiet icon" aria-label="Snap" {...does(studio, "snap")}><Magnet /></button>
  <button class="quiet icon" data-repeats aria-label="Undo timing" {...does(studio, "undoTiming")}><Undo2 /></button>
  <button class="quiet icon" data-repeats aria-label="Redo timing" {...does(studio, "redoTiming")}><Redo2 /></button>
  <select aria-label="Edits change" title="What a drag or a typed number changes" bind:value={retiming.scope}>
    <option value="event" disabled={retiming.misses}>this event</option>
    <option value="all">all like it</option>
  </select>
  <select
    aria-label="Frame rate"
    value={now.fps}
    onchange={({ currentTarget }) => player.configure({ fps: Number(currentTarget.value) })}
  >
    {#each FRAME_RATES as fps (fps)}<option value={fps}>{fps} fps</option>{/each}
  </select>
</div>

<style>
  div {
    flex: none;
    gap: 4px;
  }

  [aria-pressed="true"] {
    background: var(--selection);
    color: var(--text);
  }

  /* A phone is for watching. */
  @media (width < 600px) and (pointer: coarse), (width < 900px) and (height < 500px) {
    div {
      display: none;
    }
  }
</style>
