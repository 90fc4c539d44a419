<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";

  interface Props {
    name: string;
    count: number;
    canRemove: boolean;
    onadd: () => void;
    onremove: () => void;
  }

  const { name, count, canRemove, onadd, onremove }: Props = $props();
</script>

<div class="counter">
  <!-- Not `disabled`, which would drop the keyboard's focus with the last copy. -->
  <button
    class="quiet icon"
    data-repeats
    aria-label="Remove {name}"
    aria-disabled={!canRemove}
    onclick={() => canRemove && onremove()}
  >
    <Minus />
  </button>
  <span class={{ muted: count === 0 }}>{count}<span class="visually-hidden">&nbsp;held</span></span>
  <button class="icon" data-repeats aria-label="Add {name}" onclick={onadd}><Plus /></button>
</div>

<style>
  .counter {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
  }

  .counter > span {
    min-width: 20px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  [aria-disabled="true"] {
    opacity: 0.35;
    cursor: not-allowed;
  }
</style>
