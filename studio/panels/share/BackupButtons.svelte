<script lang="ts">
  import { does } from "../../app/actions/button.ts";
  import { saveBackup } from "../../app/actions/library.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import ImportProgress from "./ImportProgress.svelte";

  const studio = getStudio();
  const { assets, notices } = studio;
  let busy = $state(false);

  async function save(): Promise<void> {
    busy = true;
    await notices.attempt(() => saveBackup(studio), saveBackup);
    busy = false;
  }
</script>

<button
  title="Replays, configs, cue sheets, art, sounds and the journal, as one file"
  disabled={busy || !assets.settled}
  onclick={save}
>
  {busy ? "Backing up…" : "Back up"}
</button>
<button {...does(studio, "restore")}>Restore a backup</button>
<ImportProgress />
