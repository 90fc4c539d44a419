<script lang="ts">
  import { onDestroy } from "svelte";
  import { messageOf } from "../../../engine/input/errors.ts";
  import { MARKER_FORMATS, type MarkerFormat } from "../../../engine/timeline/markers/formats.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Task } from "../../models/task.svelte.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import { download, fileStem } from "../../ui/files.ts";
  import Progress from "../../ui/Progress.svelte";
  import Choice from "./Choice.svelte";
  import { markerFile } from "../../export/markers.ts";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const { replay, fps, turnIndex, playback } = studio.now;

  const formats: MarkerFormat[] = Object.values(MARKER_FORMATS);
  const ranges = [
    { label: "The whole replay", first: 0, last: replay.turns.length - 1 },
    { label: "This round", first: turnIndex, last: turnIndex },
  ];

  let format = $state.raw(formats[0]!);
  let range = $state.raw(ranges[0]!);
  let fault = $state("");
  const task = new Task((error) => (fault = messageOf(error)));

  function save(): void {
    const name = `${fileStem(studio.desk.file.name)}.${format.extension}`;
    fault = "";
    task.run(markerFile(replay, range.first, range.last, format, fps), (file) => {
      download(name, file);
      onclose();
    });
  }

  onDestroy(() => task.cancel());
</script>

<Dialog title="Export timings" {onclose}>
  <Choice legend="Format" options={formats} bind:chosen={format} />
  <Choice legend="Range" options={ranges} bind:chosen={range} />
  {#if fault}<p class="bad" role="alert">{fault}</p>{/if}
  {#if task.progress !== undefined}
    <Progress label="Writing" value={task.progress} oncancel={() => task.cancel()} />
  {:else}
    <div class="row">
      <p class="grow muted">Timed by the cue sheet “{playback.sheet.name}”, at {fps} fps.</p>
      <button class="primary" onclick={save}>Save</button>
    </div>
  {/if}
</Dialog>
