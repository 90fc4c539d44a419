<script lang="ts">
  import { onDestroy } from "svelte";
  import { messageOf } from "../../../engine/input/index.ts";
  import {
    DEFAULT_SPINE_VERSION,
    MARKER_FORMATS,
    SPINE_VERSIONS,
    spineFormat,
    type MarkerFormat,
  } from "../../../engine/timeline/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Task } from "../../models/task.svelte.ts";
  import { recall, remember } from "../../storage/preferences.ts";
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
  const spineVersions = SPINE_VERSIONS.map((label) => ({ label }));

  let format = $state.raw(formats[0]!);
  let range = $state.raw(ranges[0]!);
  let spine = $state.raw({
    label: SPINE_VERSIONS.find((version) => version === recall("spineVersion")) ?? DEFAULT_SPINE_VERSION,
  });
  const isSpine = $derived(format === MARKER_FORMATS.spine);
  $effect(() => remember("spineVersion", spine.label));
  let fault = $state("");
  const task = new Task((error) => (fault = messageOf(error)));

  function save(): void {
    const name = `${fileStem(studio.desk.file.name)}.${format.extension}`;
    fault = "";
    task.run(markerFile(replay, range.first, range.last, isSpine ? spineFormat(spine.label) : format, fps), (file) => {
      download(name, file);
      onclose();
    });
  }

  onDestroy(() => task.cancel());
</script>

<Dialog title="Export timings" {onclose}>
  <Choice legend="Format" options={formats} bind:chosen={format} />
  <Choice legend="Range" options={ranges} bind:chosen={range} />
  <!-- Always there, so that choosing a format moves nothing under the pointer. -->
  <fieldset disabled={!isSpine}>
    <Choice legend="Your version of Spine" options={spineVersions} bind:chosen={spine} />
  </fieldset>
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

<style>
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }

  /* The theme dims all that is disabled, and once is enough. */
  fieldset :global(:disabled) {
    opacity: 1;
  }
</style>
