<!-- Takes images and folders that are dropped anywhere on the page. Any other drop passes by. -->
<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import { droppedFiles, holdsFolder } from "../../art/dropped.ts";
  import { IMAGE_NAME } from "../../art/matching.ts";
  import { INDEX } from "../../sharing/backup-zip.ts";
  import { isConfigFile } from "../../sharing/config-files.ts";

  const studio = getStudio();

  function ondropcapture(event: DragEvent): void {
    const drop = event.dataTransfer;
    if (!drop || !(holdsFolder(drop) || [...drop.files].some(({ name }) => IMAGE_NAME.test(name)))) return;
    event.preventDefault();
    const files = droppedFiles(drop);
    void studio.notices.attempt(async () => {
      const dropped = await files;
      const imports = dropped.map(({ file }) => file).filter((file) => isConfigFile(file) || file.name === INDEX);
      if (imports.length > 0) await studio.importer.openFiles(imports);
      if (imports.length > 0 && !dropped.some(({ path }) => IMAGE_NAME.test(path))) return;
      studio.screen.dialog = "art";
      await studio.gallery.add(dropped, studio.config);
    });
  }
</script>

<svelte:window {ondropcapture} />
