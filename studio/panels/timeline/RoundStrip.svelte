<!-- Every round of the replay: a bar for its win, and a diamond in its feature's colour. -->
<script lang="ts">
  import { devicePixelRatio } from "svelte/reactivity/window";
  import { formatNumber, titleOfRound } from "../../../engine/events/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { followPointer } from "./drag.ts";
  import { barOf, barsOf, heightOf } from "./strip.ts";

  const { now, player } = getStudio();
  const HEIGHT = 28;
  const [NARROWEST, WIDEST] = [5, 26];

  let width = $state(0);
  let canvas: HTMLCanvasElement;
  let pointed: number | undefined = $state();

  const turns = $derived(now.replay.turns);
  const bars = $derived(barsOf(turns, Math.floor(width / NARROWEST)));
  const pitch = $derived(Math.min(WIDEST, width / Math.max(1, bars.length)));

  $effect(() => {
    const density = devicePixelRatio.current ?? 1;
    [canvas.width, canvas.height] = [Math.round(width * density), Math.round(HEIGHT * density)];
    const context = canvas.getContext("2d")!;
    context.scale(density, density);
    for (const [bar, turn] of bars.entries()) {
      const { feature, win } = turns[turn]!.round ?? {};
      const height = 2 + Math.round(heightOf(turns[turn]!) * (HEIGHT - 13));
      const [x, top] = [Math.round(bar * pitch) + 1, HEIGHT - 2 - height];
      const [thick, radius] = [Math.floor(pitch) - 2, Math.min(3.5, pitch / 2)];
      context.fillStyle = feature ? now.look.colourOf(feature) : win ? "#7d72a0" : "#3d3556";
      context.fillRect(x, top, thick, height);
      if (feature)
        context.fill(
          new Path2D(`M${x + thick / 2} ${top - 1}l${radius} -${radius}l-${radius} -${radius}l-${radius} ${radius}z`),
        );
    }
  });

  function describe(turn: number): string {
    const { round } = turns[turn] ?? {};
    if (!round) return turns.length === 0 ? "No rounds yet" : "A command between rounds";
    return `${titleOfRound(round)}${round.feature ? `, ${now.vocabulary.titleOf(round.feature)}` : ""}, won ${formatNumber(round.win)}`;
  }

  function turnUnder({ clientX }: PointerEvent): number | undefined {
    const bar = Math.floor((clientX - canvas.getBoundingClientRect().left) / pitch);
    return bars[Math.max(0, Math.min(bar, bars.length - 1))];
  }

  /** To its end, where its result is on the grid. */
  function go(turn: number | undefined): void {
    if (turn !== undefined && turns[turn]) player.seek(now.replay.lastSeqOf(turn));
  }

  function onpointerdown(down: PointerEvent): void {
    if (down.button !== 0) return;
    go(turnUnder(down));
    followPointer(down, { move: (_, event) => go(turnUnder(event)) });
  }

  function onkeydown(key: KeyboardEvent): void {
    const direction = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[key.key];
    if (!direction || key.altKey) return;
    key.preventDefault();
    go(now.turnIndex + direction);
  }
</script>

<div
  role="slider"
  tabindex="0"
  aria-label="Rounds"
  aria-valuemin={Math.min(1, turns.length)}
  aria-valuemax={turns.length}
  aria-valuenow={Math.min(now.turnIndex + 1, turns.length)}
  aria-valuetext={describe(now.turnIndex)}
  title={describe(pointed ?? now.turnIndex)}
  style:height="{HEIGHT}px"
  bind:clientWidth={width}
  onpointermove={(event) => (pointed = turnUnder(event))}
  {onpointerdown}
  {onkeydown}
>
  <canvas bind:this={canvas}></canvas>
  {#if turns.length > 0}
    <span
      style:left="{Math.round(barOf(now.turnIndex, turns.length, bars.length) * pitch) - 1}px"
      style:width="{Math.floor(pitch) + 2}px"
    ></span>
  {/if}
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-width: 0;
    cursor: pointer;
    touch-action: pan-y;
  }

  canvas,
  span {
    position: absolute;
    height: 100%;
  }

  canvas {
    width: 100%;
  }

  span {
    border: 1px solid #fff;
    border-radius: 3px;
  }
</style>
