<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Magnet from "@lucide/svelte/icons/magnet";
  import Redo2 from "@lucide/svelte/icons/redo-2";
  import Repeat from "@lucide/svelte/icons/repeat";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { sameSheet } from "../../../engine/timeline/index.ts";
  import { FRAME_RATES } from "../../models/retiming.svelte.ts";
  import Menu from "../../ui/Menu.svelte";

  const studio = getStudio();
  const { now, player, retiming, sheets, notices } = studio;

  const inUse = $derived(now.playback.sheet);
</script>

<div class="row" role="group" aria-label="Timing">
  <button class="icon" aria-label="Loop" {...does(studio, "loop")}><Repeat /></button>
  <button class="icon" aria-label="Snap" {...does(studio, "snap")}><Magnet /></button>
  <button class="icon" data-repeats aria-label="Undo timing" {...does(studio, "undoTiming")}><Undo2 /></button>
  <button class="icon" data-repeats aria-label="Redo timing" {...does(studio, "redoTiming")}><Redo2 /></button>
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
  <Menu label="Cues: {inUse.name}" note={sheets.isEdited ? ", edited" : ""} width={190}>
    {#each sheets.all as sheet (sheet)}
      {const current = $derived(sameSheet(sheet, inUse))}
      <button aria-current={current} onclick={() => notices.attempt(() => sheets.use(sheet))}>
        <Check opacity={current ? 1 : 0} />{sheet.name}
      </button>
    {/each}
    <hr />
    <button {...does(studio, "cueSheets")}>Save, edit, import or export…</button>
  </Menu>
</div>

<style>
  div {
    flex: none;
    gap: 5px;
  }

  @media (width < 900px) {
    div {
      flex: 1 1 100%;
      flex-wrap: wrap;
      justify-content: center;
    }
  }

  /* A phone is for watching, and these would push the sender's note off its screen. */
  @media (width < 600px) and (pointer: coarse), (width < 900px) and (height < 500px) {
    div {
      display: none;
    }
  }
</style>
