<script lang="ts">
  import { formatNumber } from "../../engine/events/index.ts";

  const { label, amount, lit = false }: { label: string; amount: number; lit?: boolean } = $props();
  const text = $derived(formatNumber(amount));
</script>

<div class={{ lit }} style:--letters={text.length}>
  <span class="legend">{label}</span>
  <!-- Not read out at every step of a count: the status line gives the result. -->
  <output aria-label={label} aria-live="off">{text}</output>
</div>

<style>
  div {
    container-type: inline-size;
    display: grid;
    flex: 1;
    align-content: center;
    min-width: 0;
    text-align: center;
  }

  output {
    color: var(--cream);
    font-size: min(var(--figure), 150cqw / var(--letters));
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: calc(1.2 * var(--figure));
  }

  .lit output {
    color: #ffd76e;
    text-shadow: 0 0 14px #ffc94d99;
  }
</style>
