<script lang="ts">
  import { formatNumber } from "../../engine/events/index.ts";
  import Dialog from "../ui/Dialog.svelte";
  import type { SheetProps } from "./cabinet.svelte.ts";

  const { cabinet, onclose }: SheetProps = $props();
  const COUNTS = [5, 10, 25, 50, 100, 500];

  function start(rounds: number): void {
    onclose();
    cabinet.startAutoplay(rounds);
  }
</script>

<Dialog title="Autoplay" width={400} {onclose}>
  <p>How many rounds, at {formatNumber(cabinet.bet)} each?</p>
  <div class="counts">
    {#each COUNTS as rounds (rounds)}
      <button aria-label="{rounds} rounds" onclick={() => start(rounds)}>{rounds}</button>
    {/each}
  </div>
  <label class="row">
    <input
      type="checkbox"
      checked={cabinet.stopOnFeature}
      onchange={() => (cabinet.stopOnFeature = !cabinet.stopOnFeature)}
    />
    Stop after a feature
  </label>
</Dialog>

<style>
  .counts {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 10px;
  }

  button {
    height: 52px;
    border-color: var(--rim);
    color: var(--cream);
    font-size: 18px;
    font-weight: 700;
  }

  label {
    min-height: var(--control);
  }

  input {
    width: 20px;
    height: 20px;
  }
</style>
