<script lang="ts">
  import { onDestroy } from "svelte";
  import { counted, formatNumber } from "../../../engine/events/index.ts";
  import { messageOf } from "../../../engine/input/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { formatLength } from "../timeline/ruler.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import { download, fileStem } from "../../ui/files.ts";
  import Progress from "../../ui/Progress.svelte";
  import Choice from "./Choice.svelte";
  import { framesOf, type Frames, type Range } from "../../export/frames.ts";
  import { renderPngZip, type Picture, type Watcher } from "../../export/media.ts";
  import { codecFault, codecsFor, renderVideo, type Codecs, type Container } from "../../export/video.ts";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const { now, gallery, inspection, mixer, retiming } = studio;

  const FORMATS: { label: string; extension: string; mostFrames: number; container?: Container }[] = [
    { label: "WebM video", extension: "webm", mostFrames: 36_000, container: "WebM" },
    { label: "MP4 video", extension: "mp4", mostFrames: 36_000, container: "MP4" },
    { label: "Zip of PNG frames", extension: "zip", mostFrames: 10_000 },
  ];
  const ALL = { label: "All sounds" };
  const CHOSEN = { label: "Only those you chose" };
  const SILENT = { label: "Silent" };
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
  const hasChosen = playback.sheet.cues.some((cue) => cue.sound !== undefined);
  let sound = $state.raw(mixer.on ? ALL : hasChosen ? CHOSEN : SILENT);
  let transparent = $state(false);
  let withOverlays = $state(false);
  let progress: number | undefined = $state();
  let fault = $state("");
  let job: AbortController | undefined;

  const frames = $derived(framesOf(playback, range, fps, format.mostFrames));

  let codecs: Codecs | undefined = $state.raw();
  const refusal = $derived(format.container && codecs && codecFault(format.container, codecs, sound !== SILENT));

  $effect(() => {
    let current = true;
    codecs = undefined;
    if (format.container) void codecsFor(format.container, size.width).then((found) => current && (codecs = found));
    return () => (current = false);
  });

  async function fileOf(wanted: Frames, picture: Picture, watcher: Watcher): Promise<Blob> {
    const { container } = format;
    if (!container) return renderPngZip(wanted, { ...picture, transparent }, watcher);
    const score = sound === SILENT ? undefined : await mixer.score({ withDefaults: sound === ALL });
    return renderVideo(container, wanted, picture, score, watcher);
  }

  async function render(wanted: Frames): Promise<void> {
    const { signal } = (job = new AbortController());
    const picture = { width: size.width, look, art: gallery.art, overlays: withOverlays ? inspection.overlays : [] };
    const name = `${fileStem(studio.desk.file.name)}.${format.extension}`;
    [progress, fault] = [0, ""];
    try {
      const file = await fileOf(wanted, picture, { signal, onprogress: (part) => (progress = part) });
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
  {#if format.container}
    <Choice legend="Sound" options={hasChosen ? [ALL, CHOSEN, SILENT] : [ALL, SILENT]} bind:chosen={sound} />
  {:else}
    <label class="row"><input type="checkbox" bind:checked={transparent} />Transparent background</label>
  {/if}
  <label class="row"><input type="checkbox" bind:checked={withOverlays} />Draw the overlays that are on</label>
  {#if refusal}
    <p class="warn">{refusal}</p>
  {:else if format.container === "MP4" && sound !== SILENT && codecs?.audio === "opus"}
    <p class="warn">This browser has no AAC encoder, so the sound is Opus, which some editors don't read.</p>
  {/if}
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
      <button class="primary" disabled={!frames || Boolean(refusal)} onclick={() => frames && render(frames)}>
        Render
      </button>
    </div>
  {/if}
</Dialog>
