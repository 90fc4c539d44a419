<!-- The Export menu's items for animators. -->
<script lang="ts">
  import { frameAt } from "../../../engine/timeline/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { download, fileStem } from "../../ui/files.ts";
  import { renderPng } from "../../export/media.ts";

  const studio = getStudio();
  const { now, notices, gallery, inspection } = studio;

  async function exportFrame(transparent: boolean): Promise<void> {
    const name = `${fileStem(studio.desk.file.name)}-event-${now.seq}-frame-${frameAt(now.moment.ms, now.fps)}.png`;
    const picture = { width: 1920, look: now.look, art: gallery.art, overlays: inspection.overlays, transparent };
    download(name, await renderPng(now.moment, picture));
  }

  const exportOpaque = (): Promise<void> => exportFrame(false);
  const exportTransparent = (): Promise<void> => exportFrame(true);
</script>

<h3>Animation</h3>
<button onclick={() => notices.attempt(exportOpaque)}>This frame as a PNG</button>
<button onclick={() => notices.attempt(exportTransparent)}>This frame, transparent</button>
<button disabled={now.replay.length === 0} onclick={() => (studio.screen.dialog = "media")}>
  WebM or MP4 video, PNG frames…
</button>
<button disabled={now.replay.length === 0} onclick={() => (studio.screen.dialog = "markers")}>
  Timings for Spine, After Effects, CSV…
</button>
