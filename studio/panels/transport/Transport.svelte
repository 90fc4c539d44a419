<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import SkipBack from "@lucide/svelte/icons/skip-back";
  import SkipForward from "@lucide/svelte/icons/skip-forward";
  import Volume2 from "@lucide/svelte/icons/volume-2";
  import VolumeX from "@lucide/svelte/icons/volume-x";
  import type { Snippet } from "svelte";
  import { formatNumber } from "../../../engine/events/index.ts";
  import { does } from "../../app/actions/button.ts";
  import { SPEEDS, step } from "../../app/actions/playhead.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { STEP_UNITS } from "../../playback/steps.ts";
  import PlayheadSlider from "./PlayheadSlider.svelte";

  /** More controls, for the right end of the bar. */
  const { children }: { children?: Snippet } = $props();
  const studio = getStudio();
  const { mixer, player, now, screen } = studio;
</script>

<div class="bar" role="group" aria-label="Transport">
  <div class="row buttons">
    <button class="icon" aria-label="Go to the start" {...does(studio, "start")}>
      <SkipBack />
    </button>
    <button
      class="icon"
      data-repeats
      aria-label="Step back"
      title="Step back"
      onclick={() => step(studio, screen.stepUnit, -1)}
    >
      <ChevronLeft />
    </button>
    <button class="primary play" data-repeats aria-label={now.playing ? "Pause" : "Play"} {...does(studio, "play")}>
      {#if now.playing}<Pause fill="currentColor" />{:else}<Play fill="currentColor" />{/if}
    </button>
    <button
      class="icon"
      data-repeats
      aria-label="Step forwards"
      title="Step forwards"
      onclick={() => step(studio, screen.stepUnit, 1)}
    >
      <ChevronRight />
    </button>
    <button class="icon" aria-label="Go to the end" {...does(studio, "end")}>
      <SkipForward />
    </button>
    <select aria-label="Step by" bind:value={screen.stepUnit}>
      {#each STEP_UNITS as name (name)}<option value={name}>by {name}</option>{/each}
    </select>
    <select
      aria-label="Speed"
      value={now.speed}
      onchange={({ currentTarget }) => player.configure({ speed: Number(currentTarget.value) })}
    >
      {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
    </select>
    <button class="icon" aria-label="Sound" {...does(studio, "sound")}>
      {#if mixer.on}<Volume2 />{:else}<VolumeX />{/if}
    </button>
  </div>
  <PlayheadSlider />
  <p class="readout muted">
    <span class="mono">{(now.moment.ms / 1000).toFixed(2)} s</span>
    frame {Math.round((now.moment.ms * now.fps) / 1000)} · event {formatNumber(now.seq)} of {formatNumber(
      now.replay.length,
    )}
  </p>
  {@render children?.()}
</div>

<style>
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px 10px;
    padding: 5px 12px;
    border-bottom: 1px solid var(--line);
  }

  .buttons {
    gap: 5px;
  }

  .play {
    width: 44px;
  }

  /* Wide enough for its longest text, so that the slider keeps its length as the numbers change. */
  .readout {
    flex: none;
    min-width: 270px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .mono {
    display: inline-block;
    min-width: 7ch;
    margin-right: 4px;
    color: var(--text);
    text-align: right;
  }

  @media (width < 900px) {
    .bar {
      --control: 36px;
      flex-wrap: wrap;
      justify-content: center;
    }

    .readout {
      text-align: center;
    }
  }

  /* On a phone held upright, what does not fit one row goes beside the readout. */
  @media (width < 450px) {
    .bar {
      column-gap: 5px;
      padding-inline: 6px;
    }

    .buttons {
      display: contents;
    }
  }

  /* On a phone on its side, it stays under the game in one row. */
  @media (width < 900px) and (height < 500px) {
    .bar {
      position: sticky;
      bottom: 0;
      z-index: 3;
      flex-wrap: nowrap;
    }

    .readout {
      display: none;
    }
  }
</style>
