<script lang="ts">
  import { courseOf, FRAME, type Summary } from "../../../engine/simulation/index.ts";
  import Card from "../../ui/Card.svelte";

  const { summary }: { summary: Summary } = $props();
  const course = $derived(courseOf(summary));
  /** In pixels. The chart scales with its card, and its labels keep their size. */
  let width: number = $state(FRAME.width);
  const LABEL_SIZE = 11.5;
</script>

{#if course}
  <Card title="The return as it settles" note="by rounds played, with its 95% interval">
    <svg
      bind:clientWidth={width}
      font-size={(LABEL_SIZE * FRAME.width) / (width || 1)}
      viewBox="0 0 {FRAME.width} {FRAME.height}"
      role="img"
      aria-label="The return by rounds played"
    >
      {#each course.yTicks as { at, label }, tick (tick)}
        <line x1={FRAME.left} x2={FRAME.right} y1={at} y2={at} />
        <text x={FRAME.left - 6} y={at + 4} text-anchor="end">{label}</text>
      {/each}
      {#each course.xTicks as { at, label }, tick (tick)}
        <text x={at} y={FRAME.height - 6} text-anchor="middle">{label}</text>
      {/each}
      <polygon points={course.band} />
      <polyline points={course.line} />
    </svg>
  </Card>
{/if}

<style>
  svg {
    overflow: visible;
  }

  text {
    fill: var(--muted);
  }

  line {
    stroke: var(--line);
  }

  polygon {
    fill: var(--gold);
    opacity: 0.16;
  }

  polyline {
    fill: none;
    stroke: var(--gold);
    stroke-width: 2;
    stroke-linejoin: round;
  }
</style>
