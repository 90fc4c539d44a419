<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import { followPointer, snapped } from "./drag.ts";
  import { formatLength, ticksOf } from "./ruler.ts";
  import type { TimeView } from "../../models/timing/time-view.svelte.ts";

  const { view }: { view: TimeView } = $props();
  const { now, player, retiming } = getStudio();
  const FRAME_TICK_PIXELS = 5;

  let ruler: HTMLElement;
  const ticks = $derived(ticksOf(view.start, view.end, view.msPerPixel, now.fps));
  const framePixels = $derived(1000 / now.fps / view.msPerPixel);
  const spins = $derived(retiming.spins.filter(({ start, end }) => end > view.start && start < view.end));

  function timeUnder({ clientX }: PointerEvent): number {
    const ms = view.timeAt(clientX - ruler.getBoundingClientRect().left);
    return retiming.snap ? snapped(ms, { fps: now.fps, magnets: [], reach: 0 }) : ms;
  }

  /** Scrubs, or with Shift marks a loop. */
  function onpointerdown(down: PointerEvent): void {
    if (down.button !== 0) return;
    if (down.shiftKey) return dragLoop(down, timeUnder(down));
    const turn = now.turnIndex;
    const { start, end } = view;
    const scrub = (event: PointerEvent): void =>
      player.seekTime(turn, Math.max(start, Math.min(timeUnder(event), end)));
    scrub(down);
    followPointer(down, { move: (_, event) => scrub(event) });
  }

  function dragLoop(down: PointerEvent, fixed: number): void {
    down.stopPropagation();
    followPointer(down, { move: (_, event) => retiming.setLoop(fixed, timeUnder(event)) });
  }
</script>

<div
  class="ruler"
  role="presentation"
  title="Drag to scrub. Shift-drag to loop a range."
  bind:this={ruler}
  bind:clientWidth={view.width}
  {onpointerdown}
>
  {#if framePixels >= FRAME_TICK_PIXELS}
    <div
      class="frames"
      style:background-size="{framePixels}px"
      style:background-position="{view.xOf(ticks[0]?.ms ?? 0)}px"
    ></div>
  {/if}
  {#each ticks.filter(({ ms }) => ms >= view.start) as { frame, ms } (frame)}
    <span class="tick" style:left="{view.xOf(ms)}px">{formatLength(ms)} <small>f{frame}</small></span>
  {/each}
  {#each spins as { spin, start, end, firstSeq } (firstSeq)}
    <span class="spin ellipsis" style={view.place(Math.max(start, view.start), end)}>
      {spin === 0 ? "Paid spin" : `Spin ${spin}`} · {formatLength(end - start)}
    </span>
  {/each}
  {#if now.loop}
    {const { from, to } = $derived(now.loop)}
    <div class="loop" style={view.place(from, to)}>
      <span role="presentation" title="Start of the loop (I)" onpointerdown={(down) => dragLoop(down, to)}></span>
      <span role="presentation" title="End of the loop (O)" onpointerdown={(down) => dragLoop(down, from)}></span>
    </div>
  {/if}
</div>

<style>
  .ruler {
    position: relative;
    flex: 1;
    overflow: clip;
    cursor: col-resize;
    touch-action: none;
    user-select: none;
  }

  .ruler > * {
    position: absolute;
  }

  .frames {
    inset: 15px 0 auto;
    height: 3px;
    background-image: linear-gradient(to right, var(--line-strong) 1px, transparent 1px);
  }

  .tick {
    top: 0;
    height: 18px;
    padding-left: 4px;
    border-left: 1px solid var(--line-strong);
    color: var(--muted);
    font: 11px/16px var(--mono);
    white-space: nowrap;
  }

  small {
    color: var(--faint);
    font: inherit;
  }

  .spin {
    bottom: 0;
    background: var(--raised);
    box-shadow:
      inset 1px 0 var(--line-strong),
      inset -2px 0 var(--panel);
    color: var(--muted);
    font-size: 11px;
    line-height: 15px;
    text-indent: 6px;
  }

  .loop {
    top: 0;
    display: flex;
    justify-content: space-between;
    height: 18px;
    background: color-mix(in srgb, var(--accent) 22%, transparent);
  }

  .loop span {
    width: 6px;
    background: var(--accent);
    cursor: ew-resize;
  }
</style>
