<!-- Takes images and folders that are dropped anywhere on the page. Any other drop passes by. -->
<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import { droppedFiles, holdsFolder } from "../../art/dropped.ts";
  import { IMAGE_NAME } from "../../art/matching.ts";

  const studio = getStudio();

  function ondropcapture(event: DragEvent): void {
    const drop = event.dataTransfer;
    if (!drop || !(holdsFolder(drop) || [...drop.files].some(({ name }) => IMAGE_NAME.test(name)))) return;
    event.preventDefault();
    const files = droppedFiles(drop);
    void studio.notices.attempt(async () => {
      const dropped = await files;
      studio.dialog = "art";
      await studio.gallery.add(dropped, studio.config);
    });
  }
</script>

<svelte:window {ondropcapture} />
