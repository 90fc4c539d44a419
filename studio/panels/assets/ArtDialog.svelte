<script lang="ts">
  import { counted } from "../../../engine/events/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { withPaths } from "../../art/dropped.ts";
  import { keyOf } from "../../models/assets/gallery.svelte.ts";
  import { Removal } from "../../models/assets/removal.svelte.ts";
  import type { StoredArt } from "../../art/images.ts";
  import type { Miss } from "../../art/matching.ts";
  import { copyFor } from "../../art/picture.ts";
  import { formatGaps } from "../../art/sequences.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import { pickFiles } from "../../ui/files.ts";
  import RemoveButton from "./RemoveButton.svelte";
  import Removed from "./Removed.svelte";
  import SoundShelf from "./SoundShelf.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const { assets, folder, gallery, notices, sounds } = getStudio();
  const MOST_MISSES = 200;
  /** As in the style below. */
  const THUMBNAIL = { w: 56, h: 64 };

  const leftOut = $derived([...assets.broken, ...assets.unused]);
  const removal = new Removal(gallery);

  async function choose(options: { accept?: string; webkitdirectory?: boolean }): Promise<void> {
    const files = await pickFiles({ multiple: true, ...options });
    if (files.length > 0) await notices.attempt(() => assets.add(withPaths(files)));
  }

  function drawThumbnail(canvas: HTMLCanvasElement, { kind, name }: StoredArt): void {
    const frames = gallery.art.sequences.get(name);
    const picture = kind === "symbol" ? gallery.art.symbols.get(name) : frames?.[frames.length >> 1];
    if (!picture) return;
    const [{ width, height }] = picture;
    const scale = devicePixelRatio * Math.min(THUMBNAIL.w / width, THUMBNAIL.h / height);
    [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
    canvas.getContext("2d")!.drawImage(copyFor(picture, canvas.width), 0, 0, canvas.width, canvas.height);
  }
</script>

{#snippet unused(misses: readonly Miss[])}
  {#each misses.slice(0, MOST_MISSES) as miss (miss)}
    <li><span class="warn">Not used</span> <code>{miss.path}</code>: {miss.reason}</li>
  {/each}
  {#if misses.length > MOST_MISSES}<li class="muted">…and {misses.length - MOST_MISSES} more.</li>{/if}
{/snippet}

<Dialog title="Own art" width={640} {onclose}>
  <div class="drop stack">
    <p>
      {#if folder.writable}
        Put images and sounds in the project's <code>assets/</code>, or drop them here to try them.
      {:else}
        Drop images, sounds or folders anywhere on the studio.
      {/if}
    </p>
    <p class="muted">
      <code>WILD.png</code> or <code>t_fool.jpg</code> replaces that symbol. <code>burst_01.png</code>,
      <code>burst_02.png</code>, … make a sequence, which the Cue tab then offers as an effect. A TexturePacker atlas
      counts as the images in it. The tab offers WAV, MP3 and OGG files, and Howler sprites, as sounds.
    </p>
    <div class="row">
      <button onclick={() => choose({ accept: "image/*,.json" })}>Choose images…</button>
      <button onclick={() => choose({ accept: ".wav,.mp3,.ogg,.json" })}>Choose sounds…</button>
      <button onclick={() => choose({ webkitdirectory: true })}>Choose a folder…</button>
    </div>
  </div>
  <div class="stack" role="status">
    {#if assets.reading}
      <p class="muted">Reading the files…</p>
    {:else if gallery.report}
      {const { matched } = $derived(gallery.report)}
      {const added = $derived(sounds.report?.added ?? [])}
      {const misses = $derived([...(sounds.report?.misses ?? []), ...gallery.report.misses])}
      {const replacing = $derived(
        [...added, ...matched.filter(({ undone }) => !undone)].filter(({ replaced }) => replaced).length,
      )}
      <h3>
        {matched.length + added.length} matched, {replacing > 0 ? `${replacing} replaced, ` : ""}{misses.length} not used
      </h3>
      <ul class="report">
        {@render unused(misses)}
        {#each matched as match (match)}
          {const { kind, name, files, gaps, replaced, undone } = $derived(match)}
          <li>
            <span class="good">Matched</span> <code>{files[0]!.path}</code>
            {kind === "symbol"
              ? `is ${name}.`
              : files.length === 1
                ? `is the image ${name}.`
                : `and ${files.length - 1} more are the sequence ${name}.`}
            {#if gaps.length > 0}<span class="warn">Its numbers skip {formatGaps(gaps)}.</span>{/if}
            {#if undone}
              <span class="muted">Undone: your earlier {name} is back.</span>
            {:else if replaced}
              <span class="warn">It replaces your earlier {name}.</span>
              <button class="link" aria-label="Undo replacing {name}" onclick={() => gallery.undo(match)}>Undo</button>
            {/if}
            {#if gallery.inFolder.some((art) => art.kind === kind && art.name === name)}
              <span class="warn">The one in assets/ is shown instead.</span>
            {/if}
          </li>
        {/each}
        {#each added as one (one)}
          {const { name, sprite } = $derived(one.sound)}
          <li>
            <span class="good">Matched</span> <code>{name}</code>
            {sprite ? `is a sprite of ${counted(Object.keys(sprite).length, "sound")}.` : "is a sound."}
            {#if one.replaced}
              <span class="warn">It replaces your earlier one.</span>
              <button class="link" aria-label="Undo replacing {name}" onclick={() => sounds.undo(one)}>Undo</button>
            {/if}
          </li>
        {/each}
      </ul>
    {/if}
    <Removed {removal} />
  </div>
  {#if leftOut.length > 0}
    <ul class="report" aria-label="Files of the project that are not used">
      {@render unused(leftOut)}
    </ul>
  {/if}
  <SoundShelf />
  <ul class="kept" aria-label="Own art in the library">
    {#each gallery.shown as art (keyOf(art))}
      <li>
        <canvas {@attach (canvas) => drawThumbnail(canvas, art)}></canvas>
        <span class="ellipsis" title={art.name}>{art.name}</span>
        {#if art.images.length > 1}<span class="muted">{counted(art.images.length, "frame")}</span>{/if}
        <RemoveButton name={art.name} inFolder={gallery.inFolder.includes(art)} onremove={() => removal.remove(art)} />
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  .drop {
    align-items: center;
    padding: 18px 32px;
    border: 1px dashed var(--line-strong);
    border-radius: 8px;
    text-align: center;
  }

  .drop p {
    text-wrap: balance;
  }

  /* While they are empty, they leave no gap. The status stays in the page, so that its first words are read out. */
  [role="status"]:not(:has(:global(*))),
  .kept:not(:has(li)) {
    position: absolute;
  }

  .report {
    list-style: none;
    overflow-wrap: anywhere;
  }

  .kept {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
    gap: 8px;
  }

  .kept li {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 10px 8px 6px;
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 12px;
    text-align: center;
  }

  canvas {
    width: 56px;
    height: 64px;
    margin: 0 auto 4px;
    object-fit: contain;
  }

  .kept :global(button) {
    --control: 24px;
    position: absolute;
    top: 0;
    right: 0;
  }
</style>
