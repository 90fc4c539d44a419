<!-- A cue's keyframes, and the key in hand. These always change the sheet. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { showsImage, TRACKS, type Clip, type Target, type Track } from "../../../engine/timeline/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import TextField from "../../ui/TextField.svelte";
  import WholeNumber from "../../ui/WholeNumber.svelte";
  import EasingField from "./EasingField.svelte";

  const { clip }: { clip: Clip } = $props();
  const { gallery, keyframing, notices, now, sheets } = getStudio();
  const TARGETS: Readonly<Record<Target, string>> = {
    symbols: "the event's symbols",
    grid: "the whole grid",
    image: "an image",
    images: "an image on each cell",
  };
  const VALUES: Readonly<Record<Track, string>> = {
    x: "Cells to the right",
    y: "Cells down",
    scale: "Times its size",
    rotation: "Degrees clockwise",
    opacity: "Opacity, 0 to 1",
    tint: "Colour",
  };

  const keyframes = $derived(keyframing.keyframes);
  const picked = $derived(keyframing.picked);
  const images = $derived([...new Set([...gallery.art.sequences.keys(), ...now.vocabulary.symbols])]);
  const subject = $derived(`${sheets.subject} cue ${clip.cue.name} ${picked?.track} key ${picked?.index}`);

  let fields: HTMLElement | undefined = $state();
  const inHand = $derived(picked && subject);
  // They are at the foot of the tab, and a key may be picked on the timeline.
  $effect(() => {
    if (inHand) fields?.scrollIntoView({ block: "center" });
  });

  function target(on: string, image: string | undefined): void {
    void notices.attempt(() => keyframing.target((on || undefined) as Target | undefined, image));
  }
</script>

<label class="row muted">
  Keyframes on
  <select
    value={keyframes?.on ?? ""}
    onchange={({ currentTarget }) => target(currentTarget.value, keyframes?.image ?? images[0])}
  >
    <option value="">nothing</option>
    {#each Object.entries(TARGETS) as [on, words] (on)}<option value={on}>{words}</option>{/each}
  </select>
</label>
{#if keyframes}
  {#if showsImage(keyframes.on)}
    <label class="row muted">
      Image
      <select value={keyframes.image} onchange={({ currentTarget }) => target(keyframes.on, currentTarget.value)}>
        {#each images as name (name)}<option>{name}</option>{/each}
        {#if !images.includes(keyframes.image!)}<option value={keyframes.image}>
            {keyframes.image} (missing)
          </option>{/if}
      </select>
    </label>
  {/if}
  <div class="tracks" role="group" aria-label="Set a key at the playhead">
    {#each TRACKS as track (track)}
      <button
        aria-label="Set a key of {track}"
        title="Set a key at the playhead"
        onclick={() => notices.attempt(() => keyframing.add(track))}
      >
        <Plus />{track}
      </button>
    {/each}
  </div>
  {#if picked}
    <div class="row">
      <h3 class="grow">Key {picked.index + 1} of {picked.track}</h3>
      <button class="link" onclick={() => keyframing.remove(picked)}>Remove the key</button>
    </div>
    <div class="pair" bind:this={fields}>
      <WholeNumber
        label="Time in the clip (ms)"
        {subject}
        value={Math.round(picked.key.at * clip.cue.duration)}
        min={0}
        max={clip.cue.duration}
        onchange={(ms) => keyframing.move(picked, clip.start + ms)}
      />
      <label class="field">
        {VALUES[picked.track]}
        <span class="row">
          <TextField
            id="key-value"
            class="mono"
            key="{subject}: value"
            value={String(picked.key.value)}
            apply={(text) => keyframing.type(picked, text)}
          />
          {#if picked.track === "tint"}
            <input
              type="color"
              aria-label="Choose the tint"
              value={picked.key.value}
              onchange={({ currentTarget }) => keyframing.type(picked, currentTarget.value)}
            />
          {/if}
        </span>
      </label>
    </div>
    {#if picked.index < keyframing.keysOf(picked.track).length - 1}
      <EasingField
        label="To the next key"
        easing={picked.key.easing ?? "linear"}
        {subject}
        onpreview={(easing) => keyframing.preview(picked, easing && { easing })}
        onchange={(easing) => keyframing.change(picked, { easing })}
      />
    {/if}
  {:else}
    <p class="muted">Set a key at the playhead, or pick one under the clip.</p>
  {/if}
{/if}

<style>
  .tracks,
  .pair {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 5px;
  }

  .pair {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }

  .pair :global(input) {
    width: 100% !important;
    min-width: 0;
    color: var(--text);
  }

  input[type="color"] {
    flex: 0 0 var(--control);
    height: var(--control);
    padding: 2px;
  }
</style>
