<script lang="ts">
  import type { NumbersControl } from "../../../engine/rules/index.ts";
  import type { ForcePicks } from "../../models/replays/force-picks.svelte.ts";
  import TextField from "../../ui/TextField.svelte";

  const { picks, control }: { picks: ForcePicks; control: NumbersControl } = $props();
  const numbers = $derived(picks.numbersIn(control));
</script>

<div class={{ many: numbers.length > 1 }} role="group" aria-label={control.label}>
  <span class="muted ellipsis">{control.label}</span>
  <div class="row">
    {#each control.slots as { label, min, max }, slot (slot)}
      <TextField
        class="mono"
        inputmode="numeric"
        placeholder="–"
        aria-label={label}
        title="{label}: {min} to {max}"
        key={picks.keyOfSlot(control, slot)}
        value={String(numbers[slot] ?? "")}
        apply={(text) => picks.typeNumber(control, slot, text)}
      />
    {/each}
  </div>
</div>

<style>
  [role="group"] {
    display: grid;
    flex: none;
    font-size: 11px;
  }

  .many {
    flex: 0 100 auto;
    min-width: 0;
  }

  .row {
    gap: 3px;
    margin: -2px -3px -3px;
    padding: 3px;
    overflow-x: auto;
  }

  div.row > :global(input.mono) {
    flex: auto;
    width: 40px;
    min-width: 26px;
    padding: 0 2px;
    text-align: center;
  }
</style>
