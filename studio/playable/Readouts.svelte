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
      <span class="legend ellipsis">{label}</span>
      {#if typeof content === "string"}
        <strong class="ellipsis">{content}</strong>
      {:else}
        <Painted art={{ kind: "emblem", ...content }} {build} density={0.75} />
        <span class="visually-hidden">{content.symbolId}</span>
      {/if}
    </li>
  {/each}
  {#each scene.gauges as { name, label, colour, fill, value, goal, filled, note } (name)}
    <li class="gauge" style:--colour={colour}>
      <span class="legend ellipsis">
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
    align-items: center;
    justify-content: center;
    gap: 6px;
    width: 96%;
    height: 68px;
  }

  li {
    --side: 30px;
    display: grid;
    flex: 0 1 116px;
    grid-template: auto 30px / 100%;
    place-items: center;
    min-width: 0;
    padding: 5px 6px;
    border: 1.5px solid color-mix(in srgb, var(--colour) 50%, #0c0813);
    border-radius: 10px;
    background: var(--glass);
  }

  .legend,
  strong {
    max-width: 100%;
    letter-spacing: 0.03em;
  }

  strong {
    color: var(--colour);
    font: 700 22px var(--display);
  }

  .gauge {
    flex-basis: 240px;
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
