<!-- The timeline's part of the transport, which stays when the timeline is folded. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Repeat from "@lucide/svelte/icons/repeat";
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { sameSheet } from "../../../engine/timeline/index.ts";
  import Menu from "../../ui/Menu.svelte";

  const studio = getStudio();
  const { now, sheets, notices } = studio;

  const inUse = $derived(now.playback.sheet);
</script>

<div class="row" role="group" aria-label="Timing">
  <button class="icon" aria-label="Loop" {...does(studio, "loop")}><Repeat /></button>
  <Menu label="Cues: {inUse.name}" note={sheets.isEdited ? ", edited" : ""} width={190}>
    {#each sheets.all as sheet (sheet)}
      {const current = $derived(sameSheet(sheet, inUse))}
      <button aria-current={current} onclick={() => notices.attempt(() => sheets.use(sheet))}>
        <Check opacity={current ? 1 : 0} />{sheet.name}
      </button>
    {/each}
    <hr />
    <button {...does(studio, "cueSheets")}>Save, edit, import or export…</button>
    {#if !studio.watchOnly}
      <button aria-haspopup="dialog" {...does(studio, "art")}>Own art and sounds…</button>
      <button {...does(studio, "stressReel")}>Open the stress reel</button>
    {/if}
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
