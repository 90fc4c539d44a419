<script lang="ts">
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Menu from "../../ui/Menu.svelte";

  const studio = getStudio();
</script>

<Menu label="Export">
  <h3>Log</h3>
  <button {...does(studio, "saveLog")}>Whole replay</button>
  <button {...does(studio, "saveGzipped")}>Whole replay, gzipped</button>
  <button {...does(studio, "saveRound")}>This round</button>
  {#if !studio.watchOnly}
    <button {...does(studio, "saveRange")}>A range of rounds…</button>
    <button {...does(studio, "saveViewer")}>HTML file that opens anywhere</button>
  {/if}
  <button {...does(studio, "copyTest")}>Copy as test</button>
  {#if !studio.watchOnly}
    <button {...does(studio, "copyCommand")}>Copy as command</button>
    <hr />
    <h3>Playable game</h3>
    <button {...does(studio, "build")}>Build for a player</button>
    <button {...does(studio, "buildToDebug")}>Build with a debug panel</button>
  {/if}
  <hr />
  <h3>Animation</h3>
  <button {...does(studio, "saveFrame")}>This frame as a PNG</button>
  <button {...does(studio, "saveClearFrame")}>This frame, transparent</button>
  <button {...does(studio, "saveVideo")}>WebM or MP4 video, PNG frames…</button>
  <button {...does(studio, "saveTimings")}>Timings for Spine, After Effects, CSV…</button>
</Menu>
