<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Magnet from "@lucide/svelte/icons/magnet";
  import Redo2 from "@lucide/svelte/icons/redo-2";
  import Repeat from "@lucide/svelte/icons/repeat";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { sameSheet } from "../../../engine/timeline/index.ts";
  import { FRAME_RATES } from "../../models/retiming.svelte.ts";
  import Menu from "../../ui/Menu.svelte";

  const studio = getStudio();
  const { now, player, retiming, sheets, notices } = studio;

  const inUse = $derived(now.playback.sheet);

  function onkeydown(key: KeyboardEvent): void {
    const typing =
      key.target instanceof Element &&
      key.target.closest("textarea, input:not([type=range], [type=radio], [type=checkbox])");
    const letter = key.key.toLowerCase();
    if (typing || key.defaultPrevented || !(key.ctrlKey || key.metaKey) || (letter !== "z" && letter !== "y")) return;
    if (document.querySelector(":modal")) return;
    key.preventDefault();
    if (letter === "z" && !key.shiftKey) retiming.undo();
    else retiming.redo();
  }
</script>

<svelte:window {onkeydown} />

<div class="row" role="group" aria-label="Timing">
  <button
    class="icon"
    aria-label="Loop"
    title="Loop this spin (L). I and O move its ends."
    aria-pressed={now.loop !== null}
    onclick={() => retiming.toggleLoop()}
  >
    <Repeat />
  </button>
  <button
    class="icon"
    aria-label="Snap"
    title="Snap to frames and edges. Alt reverses it during a drag."
    aria-pressed={retiming.snap}
    onclick={() => (retiming.snap = !retiming.snap)}
  >
    <Magnet />
  </button>
  <button
    class="icon"
    data-repeats
    aria-label="Undo timing"
    title="Undo (Ctrl+Z)"
    disabled={!retiming.canUndo}
    onclick={() => retiming.undo()}
  >
    <Undo2 />
  </button>
  <button
    class="icon"
    data-repeats
    aria-label="Redo timing"
    title="Redo (Ctrl+Shift+Z)"
    disabled={!retiming.canRedo}
    onclick={() => retiming.redo()}
  >
    <Redo2 />
  </button>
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
    <button onclick={() => (studio.screen.dialog = "cues")}>Save, edit, import or export…</button>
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
