<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";

  const { player, now } = getStudio();
  const value = $derived(Number(now.position.toFixed(4)));
  const event = $derived(now.replay.eventAt(now.seq));

  /** The other keys are the page's shortcuts, which take them before the slider does. */
  function onkeydown(key: KeyboardEvent): void {
    if (key.key !== "ArrowUp" && key.key !== "ArrowDown") return;
    key.preventDefault();
    player.step("frame", key.key === "ArrowUp" ? 1 : -1);
  }
</script>

<input
  type="range"
  aria-label="Playhead"
  aria-valuenow={value}
  aria-valuemin="0"
  aria-valuemax={now.replay.length}
  aria-valuetext="{event ? `${event.seq} ${event.type}` : 'start'}, {Math.round(now.moment.ms)} ms"
  min="0"
  max={now.replay.length}
  step="any"
  {value}
  style:--played="{(100 * value) / (now.replay.length || 1)}%"
  oninput={({ currentTarget }) => player.seek(currentTarget.valueAsNumber)}
  {onkeydown}
/>

<style>
  input {
    flex: 1 1 160px;
    min-width: 80px;
    height: 24px;
    margin: 0;
    border-radius: 4px;
    background: linear-gradient(to right, var(--accent) var(--played), var(--line-strong) var(--played)) center / 100%
      4px no-repeat;
    appearance: none;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: #fff;
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 14px;
    height: 14px;
    border: 0;
    background: #fff;
  }

  @media (width < 900px) {
    input {
      flex-basis: 100%;
      order: -1;
    }
  }
</style>
