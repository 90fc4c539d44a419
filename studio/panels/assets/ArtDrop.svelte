<!-- Takes images, sounds and folders that are dropped anywhere on the page. Any other drop passes by. -->
<script lang="ts">
  import { SOUND_NAME } from "../../../engine/timeline/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { droppedFiles, holdsFolder, type PathFile } from "../../art/dropped.ts";
  import { IMAGE_NAME } from "../../art/matching.ts";
  import { INDEX } from "../../sharing/backup-zip.ts";
  import { isConfigFile } from "../../sharing/config-files.ts";
  import { kindOf } from "../../sharing/kinds.ts";

  const studio = getStudio();
  const isAsset = (path: string): boolean => IMAGE_NAME.test(path) || SOUND_NAME.test(path);

  /** From a folder only a config or a backup's index is taken, as one of art may hold any number of logs. */
  async function isImported({ path, file }: PathFile): Promise<boolean> {
    const isMeant = path.includes("/") ? isConfigFile(file) || file.name === INDEX : !isAsset(path);
    return isMeant && typeof (await kindOf(file)) === "string";
  }

  function ondropcapture(event: DragEvent): void {
    const drop = event.dataTransfer;
    if (!drop || !(holdsFolder(drop) || [...drop.files].some(({ name }) => isAsset(name)))) return;
    event.preventDefault();
    const files = droppedFiles(drop);
    void studio.notices.attempt(async () => {
      const dropped = await files;
      if (await studio.books.take(dropped)) return;
      const imported = await Promise.all(dropped.map(isImported));
      const imports = dropped.filter((_, at) => imported[at]).map(({ file }) => file);
      const rest = dropped.filter((_, at) => !imported[at]);
      if (imports.length > 0) await studio.importer.openFiles(imports);
      if (imports.length > 0 && !rest.some(({ path }) => isAsset(path))) return;
      studio.screen.dialog = "art";
      await studio.assets.add(rest);
    });
  }
</script>

<svelte:window {ondropcapture} />
