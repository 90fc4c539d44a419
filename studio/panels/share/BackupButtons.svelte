<script lang="ts">
  import { InputError } from "../../../engine/input/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { isBackup } from "../../sharing/backup-zip.ts";
  import { backUp } from "../../sharing/backup.ts";
  import { download, pickFiles } from "../../ui/files.ts";
  import ImportProgress from "./ImportProgress.svelte";

  const { assets, library, importer, notices } = getStudio();
  let busy = $state(false);

  async function save(): Promise<void> {
    busy = true;
    // Swedish writes a date as 2026-12-25, and this one is in the user's own time zone.
    const name = `arcana-library-${new Date().toLocaleDateString("sv")}.zip`;
    await notices.attempt(async () => download(name, await backUp(library, assets.shelved)));
    busy = false;
  }

  async function restore(): Promise<void> {
    for (const file of await pickFiles({ accept: ".zip" })) {
      if (!(await isBackup(file))) throw new InputError(`${file.name} is not a backup. For a log, use Import.`);
      await importer.openFiles([file]);
    }
  }
</script>

<button
  title="Replays, configs, cue sheets, art, sounds and the journal, as one file"
  disabled={busy || !assets.settled}
  onclick={save}
>
  {busy ? "Backing up…" : "Back up"}
</button>
<button title="Add a backup to this library" onclick={() => notices.attempt(restore)}>Restore a backup</button>
<ImportProgress />
