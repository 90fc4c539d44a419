<script lang="ts">
  import MoveHorizontal from "@lucide/svelte/icons/move-horizontal";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import ZoomOut from "@lucide/svelte/icons/zoom-out";
  import { untrack } from "svelte";
  import { on } from "svelte/events";
  import { titleOfRound } from "../../../engine/events/index.ts";
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { followPointer } from "./drag.ts";
  import EditTools from "./EditTools.svelte";
  import Lanes from "./Lanes.svelte";
  import RoundStrip from "./RoundStrip.svelte";
  import { formatLength } from "./ruler.ts";
  import Ruler from "./Ruler.svelte";

  const studio = getStudio();
  const { now, player, retiming, timeView: view } = studio;
  const GUTTER = 108;

  const round = $derived(now.replay.turns[now.turnIndex]?.round);
  const playhead = $derived(view.xOf(now.moment.ms));
  let followed = now.timeline;
  let followedFile = studio.desk.file;
  let pressed = false;

  // The view follows the playhead, except where that would take a clip from under the hand: when an edit has moved
  // the playhead and left its clip in view, while a loop plays, and during a drag.
  $effect.pre(() => {
    const { ms, timeline } = now.moment;
    const edited = timeline !== followed && timeline.before === followed.before && studio.desk.file === followedFile;
    [followed, followedFile] = [timeline, studio.desk.file];
    untrack(() => {
      const { clip } = retiming;
      const isAtHand = pressed || (clip !== undefined && view.shows(clip));
      const editing = (edited && isAtHand) || (now.playing && (now.loop || pressed));
      if (!editing || view.start >= timeline.duration) view.reveal(ms);
    });
  });

  function press(down: PointerEvent): void {
    pressed = true;
    followPointer(down, { end: () => (pressed = false) });
  }

  $effect(() => {
    if (now.loop && now.loop.turn !== now.turnIndex) player.configure({ loop: null });
  });

  /** Ctrl or a pinch zooms around the pointer. A sideways scroll pans, and so does any over lanes that all fit. */
  function onwheel(wheel: WheelEvent & { currentTarget: HTMLElement }): void {
    const { deltaX, deltaY, currentTarget: panel } = wheel;
    const lanes = panel.querySelector(".lanes")!;
    if (wheel.ctrlKey || wheel.metaKey) {
      view.zoom(Math.exp(-deltaY / 300), view.timeAt(wheel.clientX - panel.getBoundingClientRect().left - GUTTER));
    } else if (deltaX !== 0 || wheel.shiftKey || lanes.scrollHeight <= lanes.clientHeight) {
      view.panTo(view.start + (deltaX || deltaY) * view.msPerPixel);
    } else return;
    wheel.preventDefault();
  }
</script>

<section aria-label="Timeline" style:--gutter="{GUTTER}px">
  <div class="time" onpointerdowncapture={press} {@attach (node) => on(node, "wheel", onwheel, { passive: false })}>
    <div class="head">
      <div class="zoom">
        <button class="quiet icon" data-repeats aria-label="Zoom out" {...does(studio, "zoomOut")}><ZoomOut /></button>
        <button class="quiet icon" data-repeats aria-label="Zoom in" {...does(studio, "zoomIn")}><ZoomIn /></button>
        <button class="quiet icon" aria-label="Fit the round" {...does(studio, "fit")}><MoveHorizontal /></button>
      </div>
      <Ruler {view} />
    </div>
    <Lanes {view} />
    <div class="over">
      {#if now.loop}<div class="looped" style={view.place(now.loop.from, now.loop.to)}></div>{/if}
      <div class="playhead" style:transform="translateX({Math.max(-9, Math.min(playhead, view.width + 9))}px)"></div>
      {#if now.replay.length === 0}<p class="muted">
          Each round's clips show here. To see many at once, open the stress reel from the Cues menu.
        </p>{/if}
    </div>
  </div>
  <div class="foot row">
    <span class="name muted">Rounds</span>
    <RoundStrip />
    {#if round}<span class="length muted">
        {titleOfRound(round)} lasts <b>{formatLength(now.timeline.duration)}</b>
      </span>{/if}
    <EditTools />
  </div>
</section>

<style>
  section,
  .time {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    contain: content;
  }

  .head {
    display: flex;
    flex: 0 0 34px;
    border-bottom: 1px solid var(--line);
  }

  .zoom {
    display: flex;
    flex: 0 0 var(--gutter);
    align-items: center;
    padding-left: 6px;
  }

  .over {
    position: absolute;
    z-index: 3;
    inset: 0 0 0 var(--gutter);
    display: grid;
    overflow: clip;
    place-content: center;
    pointer-events: none;
  }

  .playhead,
  .looped {
    position: absolute;
    inset-block: 0;
  }

  .playhead {
    left: -1px;
    width: 2px;
    background: #fff;
    will-change: transform;
  }

  .looped {
    border-inline: 1px solid color-mix(in srgb, var(--accent) 60%, transparent);
    background: color-mix(in srgb, var(--accent) 6%, transparent);
  }

  .foot {
    --control: 24px;
    flex: none;
    padding: 1px 12px 1px 0;
    font-size: 12px;
  }

  .name {
    flex: 0 0 calc(var(--gutter) - 8px);
    padding-left: 12px;
  }

  .length {
    /* Room for any round, so that the strip keeps its width and is not drawn again on each seek. */
    min-width: 220px;
    text-align: right;
    white-space: nowrap;
  }

  b {
    color: var(--text);
    font-weight: 500;
  }

  @media (width < 900px) {
    section {
      flex: 0 0 226px;
    }

    .foot {
      flex-wrap: wrap;
      justify-content: flex-end;
      row-gap: 2px;
    }

    .length {
      display: none;
    }
  }
</style>
