<!-- Spin, between turbo and autoplay. While a round shows, the same button skips its spin, so the focus stays. -->
<script lang="ts">
  import FastForward from "@lucide/svelte/icons/fast-forward";
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import Repeat from "@lucide/svelte/icons/repeat";
  import Square from "@lucide/svelte/icons/square";
  import Zap from "@lucide/svelte/icons/zap";
  import type { Cabinet } from "./cabinet.svelte.ts";

  const { cabinet }: { cabinet: Cabinet } = $props();
  const { turbo, autoLeft, ready } = $derived(cabinet);
</script>

<button
  class={["round", { lit: turbo }]}
  aria-label="Turbo"
  title="Turbo"
  aria-pressed={turbo}
  data-repeats
  onclick={() => cabinet.setTurbo(!turbo)}
>
  <Zap />
</button>
<button
  class={["round spin", { ready }]}
  aria-label={ready ? "Spin" : "Skip"}
  title="{ready ? 'Spin' : 'Skip'} (Space)"
  aria-keyshortcuts="Space"
  data-repeats
  onclick={({ detail }) => detail !== 2 && cabinet.press()}
>
  {#if ready}<RefreshCw />{:else}<FastForward />{/if}
  <span>{ready ? "Spin" : "Skip"}</span>
</button>
{#if autoLeft > 0}
  <button
    class="round lit stop"
    aria-label="Stop autoplay"
    title="Stop autoplay"
    onclick={() => cabinet.stopAutoplay()}
  >
    <Square fill="currentColor" />{autoLeft}
  </button>
{:else}
  <button
    class="round"
    aria-label="Autoplay"
    title="Autoplay"
    disabled={!ready}
    onclick={() => (cabinet.sheet = "autoplay")}
  >
    <Repeat />
  </button>
{/if}

<style>
  button.round {
    --size: 48px;
  }

  button.spin {
    --size: var(--spin);
    flex-direction: column;
    gap: 2px;
    border: 3px solid var(--gold);
    font: 700 13px/1 var(--display);
    letter-spacing: 0.12em;
    text-transform: uppercase;
    transition: scale 80ms;
  }

  button.spin:active {
    scale: 0.94;
  }

  button.spin.ready {
    border-color: #fff3d6;
    background: var(--gilt);
    color: #241503;
    box-shadow:
      0 0 0 4px #0c0813,
      0 0 0 5px var(--rim),
      0 0 30px #e8c56c73;
  }

  .spin :global(svg.lucide) {
    width: 38%;
    height: 38%;
    stroke-width: 2.5;
  }

  .stop {
    flex-direction: column;
    gap: 1px;
    font-size: 13px;
    font-weight: 700;
    line-height: 1;
  }

  .stop :global(svg.lucide) {
    width: 13px;
    height: 13px;
  }
</style>
