<script lang="ts">
  import { onDestroy, tick } from "svelte";
  import { isHeard, retime, voiceOf, type Clip } from "../../../engine/timeline/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { toneOf } from "../events/tone.ts";
  import { boxOf, type Box, type Captions } from "./boxes.ts";
  import ClipBox, { type ClipHandlers } from "./ClipBox.svelte";
  import { dragged, followPointer, magnetsFor, SLACK, type Grip } from "./drag.ts";
  import KeyTrack from "./KeyTrack.svelte";
  import LaneMixing from "./LaneMixing.svelte";
  import { keyOf, lanesOf, TRACK_HEIGHT, type PlacedClip } from "./lanes.ts";
  import type { TimeView } from "../../models/timing/time-view.svelte.ts";
  import Waveforms from "./Waveforms.svelte";

  const { view }: { view: TimeView } = $props();
  const studio = getStudio();
  const { keyframing, mixer, now, player, retiming, inspection } = studio;

  let element: HTMLElement;
  const clips = $derived(now.timeline.clips);
  const lanes = $derived(lanesOf(clips, now.playback.sheet));
  const inView = (clip: Clip): boolean => view.shows(clip);
  const tabStop = $derived(
    retiming.clip && !retiming.misses && inView(retiming.clip) ? retiming.clip : clips.find(inView),
  );

  const captions: Captions = {
    toneOf: (event) => toneOf(event, now.replay, now.look),
    describe: (event) => now.vocabulary.describe(event),
  };
  const boxesOf = (placed: readonly PlacedClip[]): Box[] =>
    placed.filter(({ clip }) => inView(clip)).map((one) => boxOf(one, view, captions));

  let pointed = $state.raw<Clip>();
  const open = ({ start, end }: Clip): void => player.seekTime(now.turnIndex, (start + end) / 2);
  const on: ClipHandlers = { grab, pick, open, press, point };

  // A box that goes out of view under the pointer, or passes to another turn's clip, gets no pointerout.
  $effect(() => {
    if (pointed && !clips.some((clip) => clip.event === pointed!.event && inView(clip))) point(undefined);
  });
  onDestroy(() => pointed && point(undefined));

  function point(clip: Clip | undefined): void {
    pointed = clip;
    inspection.highlight = clip?.cells ?? [];
  }

  function pick({ event, cue }: Clip): void {
    retiming.pick(event.seq, cue.name);
    inspection.tab = "Cue";
  }

  function grab(down: PointerEvent, clip: Clip, grip: Grip): void {
    pick(clip);
    const { timings, scope } = retiming;
    const { start, msPerPixel } = view;
    const snapping = { fps: now.fps, magnets: [now.moment.ms, ...magnetsFor(clip, clips)], reach: SLACK * msPerPixel };
    let edited = timings;
    followPointer(down, {
      move(dx, { altKey }) {
        if (edited === timings && Math.abs(dx) < SLACK) return;
        const change = dragged(clip, grip, dx * msPerPixel, retiming.snap === altKey ? undefined : snapping);
        retiming.preview((edited = retime(now.vocabulary, timings, clip, change, scope)));
        // Earlier clips like it push this one along. The view goes too, so that it stays under the pointer.
        const moved = clips.find((other) => keyOf(other) === keyOf(clip));
        if (moved) view.panTo(start + moved.eventStart - clip.eventStart);
      },
      end: () => void studio.notices.attempt(() => retiming.apply(edited)),
      cancel() {
        retiming.preview(timings);
        view.panTo(start);
      },
    });
  }

  async function press(key: KeyboardEvent, clip: Clip): Promise<void> {
    const frames = { ArrowLeft: -1, ArrowRight: 1 }[key.key];
    const steps = { ArrowUp: -1, ArrowDown: 1 }[key.key];
    if (key.ctrlKey || key.metaKey || !(steps || (frames && key.altKey !== key.shiftKey))) return;
    key.preventDefault();
    pick(clips[clips.indexOf(clip) + (steps ?? 0)] ?? clip);
    if (frames) {
      const onFrames = { fps: now.fps, magnets: [], reach: 0 };
      retiming.retime(clip, dragged(clip, key.shiftKey ? "end" : "body", (frames * 1000) / now.fps, onFrames));
    }
    if (retiming.clip && !inView(retiming.clip)) view.reveal(retiming.clip.start);
    await tick();
    element.querySelector<HTMLElement>(".track [aria-current=true]")?.focus();
  }

  /** On a lane's empty part, a drag pans, and a click moves the playhead. */
  function pan(down: PointerEvent & { currentTarget: HTMLElement }): void {
    if (down.target !== down.currentTarget || down.button === 2) return;
    const { start } = view;
    const pressed = view.timeAt(down.offsetX);
    let panned = false;
    followPointer(down, {
      move(dx) {
        panned ||= Math.abs(dx) >= SLACK;
        if (panned) view.panTo(start - dx * view.msPerPixel);
      },
      end: () => panned || player.seekTime(now.turnIndex, pressed),
    });
  }
</script>

<div class="lanes" bind:this={element}>
  {#each lanes as { name, clips: placed } (name)}
    {const voices = $derived(placed.flatMap(({ clip }) => voiceOf(clip, now.timeline, mixer.find) ?? []))}
    <div class="lane" role="group" aria-label="{name} lane">
      <div class="name">
        <span class="grow muted ellipsis" title={name}>{name}</span>
        {#if mixer.lanes.includes(name) && (mixer.on || voices.length > 0 || !isHeard(name, mixer.mixing))}<LaneMixing
            lane={name}
          />{/if}
      </div>
      <div class="track" role="presentation" onpointerdown={pan}>
        <!-- Keyed within the turn, so that a jump to another keeps the boxes that both have. -->
        {#each boxesOf(placed) as box (keyOf(box.clip, now.timeline.before))}
          <ClipBox {box} selected={box.clip === retiming.clip} tabbable={box.clip === tabStop} {on} />
        {/each}
        {#if voices.length > 0}<Waveforms {voices} {view} heard={isHeard(name, mixer.mixing)} />{/if}
      </div>
    </div>
    {#if retiming.clip?.cue.lane === name}
      {#each keyframing.open as track (track)}
        <div class="lane keyed" style:flex="0 0 {TRACK_HEIGHT}px" role="group" aria-label="Keys of {track}">
          <div class="name">{track}</div>
          <KeyTrack clip={retiming.clip} {track} {view} />
        </div>
      {/each}
    {/if}
  {/each}
</div>

<style>
  .lanes {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden auto;
    /* Clips are many. A moving playhead must not have them laid out or painted again. */
    contain: strict;
    will-change: transform;
    background: var(--panel);
  }

  .lane {
    display: flex;
    flex: 1 0 14px;
    min-height: 0;
    max-height: 44px;
    border-bottom: 1px solid color-mix(in srgb, var(--line) 60%, transparent);
  }

  .name {
    display: flex;
    flex: 0 0 var(--gutter);
    align-items: center;
    gap: 2px;
    min-width: 0;
    padding-inline: 12px 8px;
    font-size: 12px;
    line-height: 13px;
  }

  .keyed {
    background: var(--backdrop);
  }

  .keyed .name {
    padding-left: 24px;
    color: var(--gold);
    font-size: 11px;
  }

  .track {
    position: relative;
    flex: 1;
    overflow: clip;
    touch-action: pan-y;
  }
</style>
