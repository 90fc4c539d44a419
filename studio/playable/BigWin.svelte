<!-- Over the grid for a moment, once a round has won many bets. It takes no press, and the status line says the same. -->
<script lang="ts">
  import { backOut } from "svelte/easing";
  import { prefersReducedMotion } from "svelte/motion";
  import { fade, scale } from "svelte/transition";
  import { formatNumber } from "../../engine/events/index.ts";

  /** `zoom` is the CSS pixels to a unit of the stage. */
  const { amount, zoom }: { amount: number; zoom: number } = $props();
  const text = $derived(formatNumber(amount));
</script>

<div class="veil" aria-hidden="true" style:--unit="{zoom}px" transition:fade={{ duration: 200 }}>
  <div
    class="plate"
    style:--letters={text.length}
    in:scale={{ start: prefersReducedMotion.current ? 1 : 0.4, duration: 450, easing: backOut }}
  >
    <p>Big win</p>
    <strong>{text}</strong>
  </div>
</div>

<style>
  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    padding-top: calc(30 * var(--unit));
    background: radial-gradient(closest-side, #0c0813e0 35%, transparent);
    pointer-events: none;
  }

  .plate {
    min-width: calc(340 * var(--unit));
    padding: calc(22 * var(--unit)) calc(28 * var(--unit)) calc(16 * var(--unit));
    border: calc(3 * var(--unit)) solid var(--gold);
    border-radius: calc(22 * var(--unit));
    background: radial-gradient(at top, #4a3410, #150e20 75%);
    box-shadow:
      0 0 0 calc(5 * var(--unit)) #0c0813,
      0 0 0 calc(6 * var(--unit)) var(--rim),
      0 0 calc(80 * var(--unit)) #ffc94d80;
    text-align: center;
  }

  p {
    color: var(--cream);
    font: 700 calc(34 * var(--unit))/1.1 var(--display);
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }

  strong {
    display: block;
    background: var(--gilt) text;
    color: transparent;
    font: 700 min(88 * var(--unit), 560 * var(--unit) / var(--letters)) / 1.2 var(--display);
  }
</style>
