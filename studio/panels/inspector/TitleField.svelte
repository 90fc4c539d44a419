<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import TextField from "../../ui/TextField.svelte";

  const attributes: { placeholder: string; class?: string } = $props();
  const { desk } = getStudio();
</script>

<TextField
  {...attributes}
  key="{desk.file.id}: title"
  value={desk.replay.header.title ?? ""}
  apply={(title) => desk.editHeader({ title: title || undefined })}
/>
