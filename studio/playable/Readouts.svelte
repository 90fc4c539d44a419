<!-- What stands beside the grid on a wide screen, in a row under it. -->
<script lang="ts">
  import { formatNumber } from "../../engine/events/index.ts";
  import type { Medallion, Scene } from "../../engine/view/index.ts";
  import Painted from "./Painted.svelte";
  import type { Build } from "./unpack.ts";

  const { scene, build }: { scene: Scene; build: Build } = $props();
  const isDocked = (badge: Medallion | null): badge is Medallion => badge !== null && badge.docked > 0.5;
  const figures = $derived([...scene.readouts, ...[scene.chosen, scene.multiplier].filter(isDocked)]);
</script>

<ul>
  {#each figures as { label, colour, content }, at (at)}
    <li style:--colour={colour}>
      <span class="legend">{label}</span>
      {#if typeof content === "string"}
        <strong>{content}</strong>
      {:else}
        <Painted art={{ kind: "emblem", ...content }} {build} density={0.75} />
        <span class="visually-hidden">{content.symbolId}</span>
      {/if}
    </li>
  {/each}
  {#each scene.gauges as { name, label, colour, fill, value, goal, filled, note } (name)}
    <li class="gauge" style:--colour={colour}>
      <span class="legend">
        {label}
        {formatNumber(value)}{goal === null ? "" : `/${formatNumber(goal)}`}{note && ` · ${note}`}
      </span>
      <span class="tube"><span style:scale="{Math.min(1, filled)} 1" style:background={fill}></span></span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    place-content: start center;
    gap: 4px;
    width: 97%;
    height: var(--band);
  }

  li {
    --side: calc(var(--band) * 0.42);
    display: grid;
    flex: 1 1 0;
    grid-template-rows: 1fr 1fr;
    place-items: center;
    min-width: min-content;
    max-width: 116px;
    height: calc(var(--band) - 4px);
    padding: 2px 4px;
    border: 1.5px solid color-mix(in srgb, var(--colour) 50%, #0c0813);
    border-radius: 10px;
    background: var(--glass);
  }

  .legend,
  strong {
    max-width: 104px;
    overflow: hidden;
    letter-spacing: 0.02em;
    text-align: center;
  }

  .legend {
    max-height: 2lh;
    font-size: min(11px, 2.75vw);
    line-height: 1.05;
  }

  strong {
    color: var(--colour);
    font: 700 min(22px, 5.2vw) / 1.1 var(--display);
  }

  .gauge {
    flex-grow: 2;
    min-width: 96px;
    max-width: 240px;
  }

  .gauge .legend {
    max-width: 100%;
  }

  .tube {
    width: 92%;
    height: 14px;
    overflow: hidden;
    border-radius: 7px;
    background: #ffffff1a;
  }

  .tube span {
    display: block;
    height: 100%;
    transform-origin: left;
  }
</style>
