<script lang="ts">
  import { counted } from "../../../engine/events/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import type { ReplayFile } from "../../storage/replay-file.svelte.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import { download, fileStem } from "../../ui/files.ts";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const files = $derived([studio.desk.file, ...studio.library.unsaved.filter((file) => file !== studio.desk.file)]);

  function save({ name, replay }: ReplayFile): void {
    download(`${fileStem(name)}.arcana.jsonl`, new Blob(replay.textParts()));
  }
</script>

<Dialog title="Export what is in memory" {onclose}>
  <p class="muted">Each file holds a whole replay. Import it to get the replay back.</p>
  {#each files as file (file.id)}
    <div class="row">
      <span class="grow ellipsis">{file.name} <span class="muted">· {counted(file.replay.length, "event")}</span></span>
      <button aria-label="Download {file.name}" onclick={() => save(file)}>Download</button>
    </div>
  {/each}
</Dialog>
