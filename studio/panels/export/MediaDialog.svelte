<script lang="ts">
  import { onDestroy } from "svelte";
  import { counted, formatNumber } from "../../../engine/events/wording.ts";
  import { messageOf } from "../../../engine/input/errors.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { formatLength } from "../timeline/ruler.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import { download, fileStem } from "../../ui/files.ts";
  import Progress from "../../ui/Progress.svelte";
  import Choice from "./Choice.svelte";
  import { framesOf, type Frames, type Range } from "../../export/frames.ts";
  import { renderPngZip, renderVideo } from "../../export/media.ts";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const { now, gallery, inspection, retiming } = studio;

  const FORMATS = [
    { label: "WebM video", extension: "webm", mostFrames: 36_000, render: renderVideo },
    { label: "Zip of PNG frames", extension: "zip", mostFrames: 10_000, render: renderPngZip },
  ];
  const SIZES = [960, 1280, 1920].map((width) => ({ label: `${width}×${(width * 9) / 16}`, width }));

  // As they are when the dialog opens: play may go on behind it.
  const { playback, fps, loop, look } = now;
  const { spin } = retiming;
  const turn = { firstTurn: now.turnIndex, lastTurn: now.turnIndex };
  const ranges: (Range & { label: string })[] = [
    ...(loop ? [{ label: "The loop", ...turn, from: loop.from, to: loop.to }] : []),
    ...(spin ? [{ label: "This spin", ...turn, from: spin.start, to: spin.end }] : []),
    { label: "This round", ...turn, from: 0 },
    { label: "The whole replay", firstTurn: 0, lastTurn: playback.replay.turns.length - 1, from: 0 },
  ];

  let format = $state.raw(FORMATS[0]!);
  let size = $state.raw(SIZES[1]!);
  let range = $state.raw(ranges[0]!);
  let withOverlays = $state(false);
  let progress: number | undefined = $state();
  let fault = $state("");
  let job: AbortController | undefined;

  const frames = $derived(framesOf(playback, range, fps, format.mostFrames));

  async function render(wanted: Frames): Promise<void> {
    const { signal } = (job = new AbortController());
    const picture = { width: size.width, look, art: gallery.art, overlays: withOverlays ? inspection.overlays : [] };
    const name = `${fileStem(studio.desk.file.name)}.${format.extension}`;
    [progress, fault] = [0, ""];
    try {
      const file = await format.render(wanted, picture, { signal, onprogress: (part) => (progress = part) });
      signal.throwIfAborted();
      download(name, file);
      onclose();
    } catch (error) {
      if (!signal.aborted) [progress, fault] = [undefined, messageOf(error)];
    }
  }

  function cancel(): void {
    job?.abort();
    progress = undefined;
  }

  onDestroy(cancel);
</script>

<Dialog title="Export video or frames" {onclose}>
  <Choice legend="Format" options={FORMATS} bind:chosen={format} />
  <Choice legend="Range" options={ranges} bind:chosen={range} />
  <Choice legend="Size" options={SIZES} bind:chosen={size} />
  <label class="row"><input type="checkbox" bind:checked={withOverlays} />Draw the overlays that are on</label>
  {#if fault}<p class="bad" role="alert">{fault}</p>{/if}
  {#if progress !== undefined}
    <Progress label="Rendering" value={progress} oncancel={cancel} />
  {:else}
    <div class="row">
      <p class={["grow", frames ? "muted" : "warn"]} role="status">
        {#if frames}
          {counted(frames.count, "frame")} at {fps} fps, {formatLength((frames.count * 1000) / fps)}
        {:else}
          That is more than {formatNumber(format.mostFrames)} frames. Choose a shorter range.
        {/if}
      </p>
      <button class="primary" disabled={!frames} onclick={() => frames && render(frames)}>Render</button>
    </div>
  {/if}
</Dialog>
