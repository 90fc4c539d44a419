<!-- The Export menu's items for animators. -->
<script lang="ts">
  import { frameAt } from "../../../engine/timeline/frames.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { download, fileStem } from "../../ui/files.ts";
  import { renderPng } from "../../export/media.ts";

  const studio = getStudio();
  const { now, notices, gallery, inspection } = studio;

  async function exportFrame(): Promise<void> {
    const name = `${fileStem(studio.desk.file.name)}-event-${now.seq}-frame-${frameAt(now.moment.ms, now.fps)}.png`;
    const picture = { width: 1920, look: now.look, art: gallery.art, overlays: inspection.overlays };
    download(name, await renderPng(now.moment, picture));
  }
</script>

<h3>Animation</h3>
<button onclick={() => notices.attempt(exportFrame)}>This frame as a PNG</button>
<button disabled={now.replay.length === 0} onclick={() => (studio.screen.dialog = "media")}>
  WebM video or PNG frames…
</button>
<button disabled={now.replay.length === 0} onclick={() => (studio.screen.dialog = "markers")}>
  Timings for Spine, After Effects, CSV…
</button>
