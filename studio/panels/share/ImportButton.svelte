<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import { pickFiles } from "../../ui/files.ts";

  const { importer } = getStudio();
</script>

<button
  title="Open a log, a config or a cue sheet. You can also drop or paste one anywhere."
  onclick={async () => importer.openFiles(await pickFiles({ multiple: true }))}
>
  Import
</button>
